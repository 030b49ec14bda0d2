import { quoted } from "@/lib/core/skill-file/text";
import {
  caseTitle,
  readCases,
  readStoredCases,
  type StoredCase,
  type TestCase,
} from "@/lib/core/test-cases/evals-file";
import { weave } from "./frontmatter/merge-order";
import {
  combine,
  contested,
  mapVersions,
  type Merge,
  prevailingSide,
  settled,
  type Versions,
} from "./merge";

interface Case {
  /** As written, with any keys that other tools added. */
  stored: StoredCase;
  read: TestCase;
}

export interface MergedCases {
  text: string;
  /** The documents that its cases name. */
  paths: string[];
}

/** Merges the file of test cases case by case. Null if a version of it cannot be read. */
export function mergeCases(texts: Versions<string | null>): Merge<MergedCases> | null {
  const { base, mine, theirs } = mapVersions(texts, casesById);
  if (!base || !mine || !theirs) return null;

  const ids = weave([...theirs.keys()], [...mine.keys()]);
  let highestId = [...base.keys(), ...ids].reduce((most, id) => Math.max(most, Number(id) || 0), 0);
  // Theirs keeps its id, so that a fork's cases stay in step with its source's.
  const renumbered = (one: Case): StoredCase => ({ ...one.stored, id: (highestId += 1) });
  const merges = ids.map((id) =>
    mergeCase({ base: base.get(id), mine: mine.get(id), theirs: theirs.get(id) }, renumbered),
  );

  const files = mapVersions(texts, (text) => ({ ...readStoredCases(text), evals: [] }));
  const outerKeys = mergeKeys(files) ?? { ...files.theirs, ...files.mine };
  return combine(merges, (parts) => {
    const evals = parts.flat();
    const text = `${JSON.stringify({ ...outerKeys, evals }, null, 2)}\n`;
    return { text, paths: evals.flatMap(({ files }) => files ?? []) };
  });
}

function casesById(text: string | null): Map<string, Case> | null {
  const reading = readCases(text);
  if (!reading.ok) return null;
  const { evals } = readStoredCases(text);
  return new Map(
    reading.value.map((read, at) => [String(read.id), { read, stored: evals[at] as StoredCase }]),
  );
}

function mergeCase(
  cases: Versions<Case | undefined>,
  renumbered: (one: Case) => StoredCase,
): Merge<StoredCase[]> {
  const { base, mine, theirs } = cases;
  const options = mapVersions(cases, (one) => (one ? [one.stored] : []));
  const side = prevailingSide(mapVersions(cases, (one) => JSON.stringify(one?.read)));
  if (side) {
    // A change to a key that only another tool reads is still a change.
    return settled(options[prevailingSide(mapVersions(options, asJson)) ?? side]);
  }

  const label = `Test case ${quoted(caseTitle((base ?? mine ?? (theirs as Case)).read))}`;
  const conflict = { label, ...mapVersions(cases, (one) => (one ? inWords(one.read) : "")) };
  if (!mine || !theirs) return contested(conflict, options);

  const both = [theirs.stored, renumbered(mine)];
  // Two new cases have nothing in common but the next free id.
  if (!base) return settled(both);
  const areUnrelated = [mine, theirs].some(({ read }) => isAnotherCase(read, base.read));
  const merged = !areUnrelated && mergeKeys(withChecksMerged({ base, mine, theirs }));
  if (merged) return settled([merged]);
  const shown = `${conflict.theirs}\n\n${conflict.mine}`;
  return contested({ ...conflict, both: shown }, { ...options, both });
}

/** A new case takes the id of a last one that was deleted, and then looks like an edit of it. */
function isAnotherCase({ prompt, assertions }: TestCase, base: TestCase): boolean {
  const keepsChecks = assertions.length > 0 && asJson(assertions) === asJson(base.assertions);
  return prompt !== base.prompt && !keepsChecks;
}

/** Where both only added checks to the same request, all of them are wanted. */
function withChecksMerged(cases: Versions<Case>): Versions<StoredCase> {
  const { base, mine, theirs } = mapVersions(cases, ({ read }) => read);
  const onlyAdded = ({ prompt, assertions }: TestCase): boolean =>
    prompt === base.prompt &&
    assertions.length > base.assertions.length &&
    base.assertions.every((check, at) => assertions[at] === check);
  if (!onlyAdded(mine) || !onlyAdded(theirs)) return mapVersions(cases, ({ stored }) => stored);

  const assertions = [...new Set([...theirs.assertions, ...mine.assertions])];
  return mapVersions(cases, ({ stored }) => ({ ...stored, assertions, expectations: undefined }));
}

/** Each key from the side that changed it, or null if both changed one. */
function mergeKeys<Keys extends Record<string, unknown>>(versions: Versions<Keys>): Keys | null {
  const entries: [string, unknown][] = [];
  for (const key of Object.keys({ ...versions.theirs, ...versions.mine })) {
    const side = prevailingSide(mapVersions(versions, (version) => asJson(version[key])));
    if (!side) return null;
    entries.push([key, versions[side][key]]);
  }
  return Object.fromEntries(entries) as Keys;
}

function asJson(value: unknown): string {
  return JSON.stringify(value);
}

function inWords(one: TestCase): string {
  const tier = one.minimum_inference_tier;
  const lines = [
    one.name && `Name: ${one.name}`,
    `Request: ${one.prompt}`,
    ...Object.entries(one.inputs).map(([name, value]) => `Input ${name}: ${String(value)}`),
    ...one.files.map((path) => `Document: ${path}`),
    ...one.assertions.map((check) => `Check: ${check}`),
    one.expected_output && `A good answer: ${one.expected_output}`,
    tier && `Confidentiality tier: ${tier}`,
  ];
  return lines.filter(Boolean).join("\n");
}
