import { countFindings } from "@/lib/core/output-formats/findings";
import { sectionTitles } from "@/lib/core/output-formats/sections";
import { keyOf, SEVERITIES } from "@/lib/core/output-formats/severity";
import { structureProblem } from "@/lib/core/output-formats/structure";
import { takesDocument } from "@/lib/core/prompt/inputs";
import type { SkillFields } from "@/lib/core/skill-file";
import { BLANK_CASE, type CaseDraft } from "./case-draft";
import { type Check, writeCheck } from "./checks";

const SECTIONS_SUGGESTED = 2;

/** A case to start from, with checks that this answer passes. */
export function caseFromAnswer(fields: SkillFields, answer: string): CaseDraft {
  return { ...BLANK_CASE, expected_output: answer, assertions: suggestChecks(fields, answer) };
}

function suggestChecks(fields: SkillFields, answer: string): string[] {
  const checks: Check[] = sectionTitles(answer)
    .filter(({ isHeading }) => isHeading)
    .slice(0, SECTIONS_SUGGESTED)
    .map(({ title }) => ({ kind: "section", text: title }));

  const counts = countFindings(answer);
  if (Object.values(counts).some(Boolean)) {
    // Models differ by a finding or so from run to run, and far more over Minor ones.
    for (const severity of SEVERITIES.slice(0, 2)) {
      const count = counts[keyOf(severity)];
      const [min, max] = count === 0 ? [0, 0] : [Math.max(1, count - 1), count + 1];
      checks.push({ kind: "findings", severity, min, max });
    }
  }
  const isStructured = ["table", "issues_list", "redline"].includes(fields.outputFormat);
  if (isStructured && !structureProblem(fields, answer)) checks.push({ kind: "structure" });
  return checks.map(writeCheck);
}

/** Reads the usual layout: an Input part with values, a message and a quoted document, then Output. */
export function caseFromExample(fields: SkillFields, example: string): CaseDraft {
  const [before = "", ...after] = example
    .replaceAll("\r\n", "\n")
    .split(/^#+ +(?:\w+ )?output\b.*$/im);
  const given = before.split(/^#+ +(?:\w+ )?inputs?\b.*$/im).at(-1) ?? "";
  const answer = after.join("").trim();

  const lines = given.split("\n");
  const quoted = lines
    .filter((line) => line.startsWith(">"))
    .map((line) => line.replace(/^> ?/, "").replace(/^(\d+)\\\./, "$1."))
    .join("\n");
  const inputs: CaseDraft["inputs"] = {};
  const prompt = lines
    .filter((line) => !line.startsWith(">"))
    .join("\n")
    .replace(/`(\w+)`: ([^`\n]+)/g, (whole, name: string, value: string) => {
      const input = fields.inputs.find((declared) => declared.name === name);
      const spelt = value.trim().replace(/\.$/, "");
      const fits = input && (input.choices.length === 0 || input.choices.includes(spelt));
      if (!fits || takesDocument(input)) return whole;
      inputs[name] = spelt;
      return "";
    });

  return {
    ...caseFromAnswer(fields, answer),
    name: /^# +(.+)$/m.exec(before)?.[1] ?? "",
    prompt: prompt.replace(/^Message: /m, "").trim(),
    inputs,
    documents: quoted ? [{ key: "example", name: "Example", text: `${quoted}\n` }] : [],
  };
}
