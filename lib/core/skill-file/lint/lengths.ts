import { error, warning } from "../diagnostics";
import { LIMITS, SURELY_TOO_LONG } from "../limits";
import type { ParsedSkill } from "../parse-skill";
import { codePointLength, formatCount } from "../text";
import type { Diagnostic } from "../types";
import { bodyStart, fieldRange } from "./places";

const FIELD_NOUNS = {
  description: "description",
  title: "title",
  compatibility: "compatibility note",
};

/** Lengths that Deskbook accepts but other tools refuse, the longest first for each part. */
const LIMITS_ELSEWHERE = [
  { part: "description", limit: 1_024, tools: "Claude, LibreChat and the Agent Skills validator" },
  { part: "title", limit: 128, tools: "LibreChat" },
  { part: "body", limit: 100_000, tools: "LibreChat" },
  { part: "body", limit: 50_000, tools: "Some other tools" },
] as const;

export function* checkSourceLength(skill: ParsedSkill): Generator<Diagnostic> {
  const length = codePointLength(skill.source.slice(0, SURELY_TOO_LONG + 1));
  if (length <= LIMITS.source) return;
  const count = `${skill.source.length > SURELY_TOO_LONG ? "at least " : ""}${formatCount(length)}`;
  const message = `The skill has ${count} characters, and the limit is ${formatCount(LIMITS.source)}. Move some of it into files in references/.`;
  yield error("source_too_long", "body", bodyStart(skill), message);
}

export function* checkLengths(skill: ParsedSkill): Generator<Diagnostic> {
  const reported = new Set<string>();
  for (const field of ["description", "title", "compatibility"] as const) {
    const length = codePointLength(skill.fields[field]);
    if (length <= LIMITS[field]) continue;
    reported.add(field);
    const message = `Shorten the ${FIELD_NOUNS[field]} to ${formatCount(LIMITS[field])} characters. It has ${formatCount(length)}.`;
    yield error(`${field}_too_long`, field, fieldRange(skill, field), message);
  }

  for (const { part, limit, tools } of LIMITS_ELSEWHERE) {
    const length = codePointLength(part === "body" ? skill.body : skill.fields[part]);
    if (length <= limit || reported.has(part)) continue;
    reported.add(part);
    const noun = part === "body" ? "instructions" : part;
    const range = part === "body" ? bodyStart(skill) : fieldRange(skill, part);
    const message = `${tools} would refuse more than ${formatCount(limit)} characters. To use the skill there, shorten the ${noun} (now ${formatCount(length)}).`;
    yield warning(`${part}_not_portable`, part, range, message);
  }
}
