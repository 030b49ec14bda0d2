import { type Severity, severityNamed } from "@/lib/core/output-formats/severity";

// A check is kept as a sentence in `assertions`, so that any other tool can grade it too. The
// sentences that Deskbook writes for mechanical checks are recognised again, and need no model.

export type Check =
  | { kind: "section" | "contains" | "lacks" | "judgment"; text: string }
  | { kind: "findings"; severity: Severity; min: number; max: number }
  | { kind: "structure" };

const LEADS = {
  section: "The answer has a section titled",
  contains: "The answer contains the text",
  lacks: "The answer does not contain the text",
} as const;
const STRUCTURE = "The answer is in the skill's declared output format";
const FINDINGS = /^The answer has (?:no|between (\d{1,4}) and (\d{1,4})) (\w+) findings$/;

export function writeCheck(check: Check): string {
  switch (check.kind) {
    case "judgment":
      return check.text;
    case "structure":
      return STRUCTURE;
    case "findings":
      if (check.min === 0 && check.max === 0) return `The answer has no ${check.severity} findings`;
      return `The answer has between ${check.min} and ${check.max} ${check.severity} findings`;
    default:
      return `${LEADS[check.kind]} "${check.text}"`;
  }
}

export function readCheck(sentence: string): Check {
  if (sentence === STRUCTURE) return { kind: "structure" };
  const [, min = 0, max = 0, name = ""] = FINDINGS.exec(sentence) ?? [];
  const severity = severityNamed(name);
  if (severity) return { kind: "findings", severity, min: Number(min), max: Number(max) };

  for (const kind of ["section", "contains", "lacks"] as const) {
    const rest = sentence.startsWith(LEADS[kind]) ? sentence.slice(LEADS[kind].length) : "";
    const text = /^ "([^]*)"$/.exec(rest)?.[1];
    if (text !== undefined) return { kind, text };
  }
  return { kind: "judgment", text: sentence };
}

/** Why a check could never fail or never pass, or null. */
export function checkProblem(check: Check): string | null {
  if ("text" in check) return check.text.trim() ? null : "Say what to look for.";
  const isBackwards = check.kind === "findings" && check.min > check.max;
  return isBackwards ? "The least cannot be more than the most." : null;
}
