import { countFindings } from "@/lib/core/output-formats/findings";
import { sectionTitles } from "@/lib/core/output-formats/sections";
import { keyOf } from "@/lib/core/output-formats/severity";
import { type Format, structureProblem } from "@/lib/core/output-formats/structure";
import { type Check, checkProblem } from "./checks";
import type { CheckResult } from "./results";

type Outcome = Pick<CheckResult, "verdict" | "reason">;

/** Null for a check that only a grader can decide. */
export function runCheck(check: Check, answer: string, format: Format): Outcome | null {
  const problem = checkProblem(check);
  if (problem) return { verdict: "not_graded", reason: `This check is incomplete. ${problem}` };

  switch (check.kind) {
    case "judgment":
      return null;
    case "section": {
      const wanted = loosely(check.text);
      const found = sectionTitles(answer).some(({ title }) => opensWith(loosely(title), wanted));
      return outcome(found, found ? "" : "No part has this title.");
    }
    case "contains":
    case "lacks": {
      const found = loosely(answer).includes(loosely(check.text));
      return outcome(
        found === (check.kind === "contains"),
        found ? "It is there." : "It is not there.",
      );
    }
    case "findings": {
      const count = countFindings(answer)[keyOf(check.severity)];
      return outcome(count >= check.min && count <= check.max, `It has ${count}.`);
    }
    case "structure": {
      const fault = structureProblem(format, answer);
      return outcome(fault === null, fault ?? "");
    }
  }
}

function outcome(passed: boolean, reason: string): Outcome {
  return { verdict: passed ? "pass" : "fail", reason };
}

function opensWith(title: string, words: string): boolean {
  return title.startsWith(words) && !/^[\p{L}\p{N}]/u.test(title.slice(words.length));
}

/** As a reader compares: without regard to capitals, bold, spacing or the style of quotation marks. */
function loosely(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("**", "")
    .replace(/["“”‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}
