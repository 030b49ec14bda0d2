/*
 * Times merging a rewritten skill of the largest size, as a ratio to checking the
 * same three versions, which saving them has already cost.
 * docs/developers/measurements.md gives the method.
 *
 *   npx tsx bench/merge.ts
 */
import { mergeSource } from "@/lib/core/merge";
import { REWRITES } from "@/lib/core/merge/testing/rewrites";
import { composeSkill, LIMITS, lintSkill, parseSkill } from "@/lib/core/skill-file";
import { cost } from "./support/cpu-cost";

const skillOf = (body: string): string => composeSkill({ name: "a", description: "A." }, body);

const rows = Object.entries(REWRITES).map(([text, write]) => {
  const { base, mine, theirs } = write(LIMITS.source * 0.99);
  const sources = { base: skillOf(base), mine: skillOf(mine), theirs: skillOf(theirs) };
  const baseline = cost(() => Object.values(sources).map((one) => lintSkill(parseSkill(one), [])));
  const merge = cost(() => mergeSource(sources));
  const ratio = Number((merge / baseline).toFixed(1));
  return { text, "checks, ms": baseline, "merge, ms": merge, ratio };
});
console.table(rows);
