import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { corpusSkills, NEEDS_CORPUS } from "@/test/corpus";
import {
  applyEdits,
  type FieldName,
  lintSkill,
  parseSkill,
  readExtra,
  setBody,
  setExtra,
  setField,
} from ".";
import { checkRules } from "./lint/rules";
import { rulesOf } from "./rules/read-playbook";

/** The description's key and the indented or blank lines that continue it. */
const DESCRIPTION_LINES = /^description:.*(?:(?:\r?\n)+[ \t].*)*/m;

describe("real skills", { ...NEEDS_CORPUS, timeout: 60_000 }, () => {
  const all = corpusSkills().map((entry) => ({ ...entry, skill: parseSkill(entry.source) }));
  const editable = all.filter(({ skill }) => skill.problem === null);

  test("nearly all parse, and one fix mends each of the rest", () => {
    expect(editable.length).toBeGreaterThan(all.length * 0.9);
    for (const { id, source, skill } of all) {
      const mended = applyEdits(source, skill.problem?.fix?.edits ?? []);
      expect(parseSkill(mended).problem, id).toBeNull();
    }
  });

  test("none is taken for a playbook", () => {
    for (const { id, source } of all) {
      expect([...rulesOf(source), ...checkRules({ source })], id).toEqual([]);
    }
  });

  test("setting anything to its own value changes no byte", () => {
    for (const { id, source, skill } of editable) {
      for (const field of Object.keys(skill.fields) as FieldName[]) {
        expect(setField(source, field, skill.fields[field]), `${id} ${field}`).toBe(source);
      }
      expect(setBody(source, skill.body), id).toBe(source);
      expect(setExtra(source, readExtra(skill)), id).toBe(source);
    }
  });

  test("changing the description touches only its own lines", () => {
    for (const { id, source, skill } of editable) {
      for (const description of [`Now: ${skill.fields.description}`, "Short", "Two\nlines "]) {
        const edited = setField(source, "description", description);
        const { from, to } = parseSkill(edited).frontmatterRange!;
        expect(parse(edited.slice(from, to)).description, id).toBe(description);
        expect(edited.replace(DESCRIPTION_LINES, ""), id).toBe(
          source.replace(DESCRIPTION_LINES, ""),
        );
      }
    }
  });

  test("reordering inputs and columns moves whole lines", () => {
    const lines = (source: string): string[] => source.split("\n").sort();
    for (const { id, source, skill } of editable) {
      const reordered = setField(source, "inputs", skill.fields.inputs.toReversed());
      const edited = setField(reordered, "columns", skill.fields.columns.toReversed());
      expect(lines(edited), id).toEqual(lines(source));
    }
  });

  test("every diagnostic marks some text", () => {
    for (const { id, skill, files } of all) {
      expect(
        lintSkill(skill, files).filter(({ range }) => range.from >= range.to),
        id,
      ).toEqual([]);
    }
  });
});
