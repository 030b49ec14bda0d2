import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  applyEdits,
  composeSkill,
  type Diagnostic,
  type FieldName,
  lintSkill,
  parseSkill,
  readExtra,
  readiness,
  setBody,
  setExtra,
  setField,
  slugify,
} from ".";
import { damagedSource, validSource } from "./testing/sources";
import { fieldName, fields, requiredFirst, text } from "./testing/values";

/** Seeded, so that a failure repeats. Set PROPERTY_RUNS for a longer search. */
const RUNS = { seed: 20260214, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) };

const PATIENT = { timeout: RUNS.numRuns * 100 };

const FILES = [{ path: "reference/rubric.md", size: 1 }];
const commentsOf = (source: string): string[] => source.match(/# kept \d/g) ?? [];

describe("for any text", PATIENT, () => {
  test("parsing and linting do not throw, and every range is inside the text", () => {
    fc.assert(
      fc.property(
        fc.oneof(
          damagedSource,
          text,
          text.map((yaml) => `---\n${yaml}\n---\n`),
        ),
        (source) => {
          const skill = parseSkill(source);
          expect(skill.body).toBe(source.slice(skill.bodyRange.from));
          expect(readiness(skill, FILES)).not.toHaveLength(0);
          for (const { range } of lintSkill(skill, FILES)) {
            expect([0, range.from, range.to, source.length]).toEqual(
              [0, range.from, range.to, source.length].sort((a, b) => a - b),
            );
          }
        },
      ),
      RUNS,
    );
  });

  test("every offered fix removes its diagnostic", () => {
    const lint = (source: string): Diagnostic[] => lintSkill(parseSkill(source), FILES);
    fc.assert(
      fc.property(damagedSource, (source) => {
        const before = lint(source);
        for (const { code, message, range, fix } of before) {
          if (!fix) continue;
          const alike = (other: Diagnostic): boolean =>
            other.code === code && other.message === message;
          const after = lint(applyEdits(source, fix.edits)).filter(alike);
          const isFewer = after.length < before.filter(alike).length;
          // Broken YAML and untidy tags are reported one at a time, so the next may come to light.
          const mayHideMore = parseSkill(source).problem !== null || code === "tag_style";
          const hasMoved = mayHideMore && after.every((other) => other.range.from !== range.from);
          expect(isFewer || hasMoved, code).toBe(true);
        }
      }),
      RUNS,
    );
  });

  test("slugify gives a name that passes the linter and is its own slug", () => {
    fc.assert(
      fc.property(
        fc
          .oneof(
            text,
            text.map((rest) => `Claude ${rest.repeat(9)}`),
          )
          .filter((title) => title.trim() !== ""),
        (title) => {
          const slug = slugify(title);
          const diagnostics = lintSkill(parseSkill(composeSkill({ name: slug }, "")));
          expect(diagnostics.filter(({ field }) => field === "name")).toEqual([]);
          expect(slugify(slug)).toBe(slug);
        },
      ),
      RUNS,
    );
  });
});

describe("for any value", PATIENT, () => {
  test("a run of edits reads back, changes nothing else and keeps the comments", () => {
    const edits = fc.array(
      fc.oneof(
        fieldName,
        fc.constantFrom<FieldName>("inputs", "columns", "description", "title", "tags"),
      ),
      { minLength: 1, maxLength: 4 },
    );
    fc.assert(
      fc.property(validSource, edits, fields, fields, (original, names, first, second) => {
        let skill = parseSkill(original);
        for (const [index, field] of names.entries()) {
          const value = (index % 2 === 0 ? first : second)[field];
          const edited = parseSkill(setField(skill.source, field, value));
          expect(edited.problem).toBeNull();
          expect(edited.fields).toEqual({ ...skill.fields, [field]: value });
          expect(edited.body).toBe(skill.body);
          expect(setField(edited.source, field, value)).toBe(edited.source);
          skill = edited;
        }
        expect(commentsOf(skill.source)).toEqual(commentsOf(original));
      }),
      RUNS,
    );
  });

  test("a skill that has been knocked about but still parses can be edited", () => {
    const parsed = damagedSource.map(parseSkill).filter((skill) => skill.problem === null);
    fc.assert(
      fc.property(parsed, fieldName, fields, (skill, field, values) => {
        const edited = parseSkill(setField(skill.source, field, values[field]));
        expect(edited.fields).toEqual({ ...skill.fields, [field]: values[field] });
        expect(edited.body).toBe(skill.body);
      }),
      RUNS,
    );
  });

  test("inputs can be reordered, dropped and moved between required and optional", () => {
    const rearranged = validSource.chain((source) => {
      const flips = fc.array(fc.boolean(), { minLength: 3, maxLength: 3 });
      return fc.tuple(
        fc.constant(source),
        fc.shuffledSubarray(parseSkill(source).fields.inputs),
        flips,
      );
    });
    fc.assert(
      fc.property(rearranged, ([source, subset, flips]) => {
        const inputs = subset.map((entry, index) => ({ ...entry, required: flips[index]! }));
        const edited = setField(source, "inputs", inputs);
        expect(parseSkill(edited).fields.inputs).toEqual(requiredFirst(inputs));
        expect(edited.includes("accept: pdf")).toBe(
          inputs.some((entry) => entry.name === "document"),
        );
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 2 },
    );
  });

  test("a body reads back", () => {
    fc.assert(
      fc.property(validSource, text, (source, body) => {
        expect(parseSkill(setBody(source, body))).toMatchObject({
          body,
          fields: parseSkill(source).fields,
        });
      }),
      RUNS,
    );
  });

  test("extra keys read back", () => {
    const extras = fc.dictionary(text, fc.oneof(text, fc.jsonValue({ maxDepth: 3 })), {
      maxKeys: 4,
    });
    fc.assert(
      fc.property(validSource, extras, (source, extra) => {
        const edited = parseSkill(setExtra(source, extra));
        expect(readExtra(edited)).toEqual(JSON.parse(JSON.stringify(extra)));
        expect(edited.fields.version).toBe(parseSkill(source).fields.version);
      }),
      RUNS,
    );
  });

  test("a composed skill reads back", () => {
    fc.assert(
      fc.property(fields, text, (values, body) => {
        const skill = parseSkill(composeSkill(values, body));
        expect([skill.fields, skill.body]).toEqual([values, body]);
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 4 },
    );
  });
});
