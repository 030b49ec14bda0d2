import type { SkillFields } from "@/lib/core/skill-file";
import { readChanges } from "./changes";
import { readIssues } from "./issues";
import { sectionTitles } from "./sections";

export type Format = Pick<SkillFields, "outputFormat" | "columns">;

/** Why an answer is not in the format that its skill declares, or null if it is. */
export function structureProblem({ outputFormat, columns }: Format, answer: string): string | null {
  if (outputFormat === "issues_list" || outputFormat === "redline") {
    const reading = outputFormat === "redline" ? readChanges(answer) : readIssues(answer);
    return reading.ok ? null : reading.problem;
  }
  if (outputFormat === "table") {
    const header = /^(.*\|.*)\r?\n[ \t|:]*-[- \t|:]*$/m.exec(answer)?.[1]?.toLowerCase();
    if (header === undefined) return "It has no table.";
    const missing = columns
      .map(({ name }) => name)
      .filter((name) => !header.includes(name.toLowerCase()));
    return missing.length > 0 ? `Its table lacks ${missing.join(", ")}.` : null;
  }
  return sectionTitles(answer).length > 0 ? null : "It is not divided into titled parts.";
}
