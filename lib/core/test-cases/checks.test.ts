import fc from "fast-check";
import { expect, test } from "vitest";
import { type Check, readCheck, writeCheck } from "./checks";
import { readGrades } from "./grading";
import { runCheck } from "./run-check";

const REPORT = `## 1. Bottom line

**Escalate.** No [Minor] point matters beside the “non-compete”.

**[Critical] Non-compete (clause 3).** Delete it.
- **[Material]** No exclusions.
### [material] No end date

2. **If you sign.** Tell sales.`;

const verdictOf = (check: Check, answer = REPORT, outputFormat = "report") =>
  runCheck(check, answer, { outputFormat, columns: [{ name: "Term", query: "" }] })?.verdict;

test("a mechanical check reads back from its sentence, whatever its text", () => {
  const kind = fc.constantFrom("section", "contains", "lacks" as const);
  fc.assert(
    fc.property(fc.record({ kind, text: fc.string({ unit: "binary" }) }), (check) => {
      expect(readCheck(writeCheck(check))).toEqual(check);
    }),
    { seed: 9 },
  );
});

test.each<[Check, string | undefined]>([
  [{ kind: "section", text: "bottom line" }, "pass"],
  [{ kind: "section", text: "If you sign" }, "pass"],
  [{ kind: "section", text: "Bot" }, "fail"],
  [{ kind: "section", text: "Tell sales" }, "fail"],
  [{ kind: "contains", text: 'the "NON-COMPETE"' }, "pass"],
  [{ kind: "contains", text: "Escalate. No" }, "pass"],
  [{ kind: "lacks", text: "clause 3" }, "fail"],
  [{ kind: "lacks", text: "clause 4" }, "pass"],
  [{ kind: "contains", text: " " }, "not_graded"],
  [{ kind: "findings", severity: "Material", min: 2, max: 2 }, "pass"],
  [{ kind: "findings", severity: "Minor", min: 1, max: 9 }, "fail"],
  [{ kind: "findings", severity: "Critical", min: 0, max: 0 }, "fail"],
  [{ kind: "judgment", text: "It is wise." }, undefined],
])("%j gives %s", (check, verdict) => {
  expect(verdictOf(check)).toBe(verdict);
});

test.each([
  ["report", REPORT, "pass"],
  ["report", "One paragraph.", "fail"],
  ["table", "| Document | Term |\n|---|---|\n| A | B |", "pass"],
  ["table", "| Document | Fees |\n|---|---|\n| A | B |", "fail"],
  ["issues_list", '{"issues": []}', "pass"],
  ["issues_list", '{"issues": [{"id": 1}]}', "fail"],
  ["redline", REPORT, "fail"],
])("as %s, %j gives %s", (format, answer, verdict) => {
  expect(verdictOf({ kind: "structure" }, answer, format)).toBe(verdict);
});

test.each([
  [{ verdict: "pass", evidence: "Non-compete (clause 3). Delete it." }, "pass"],
  [{ verdict: "FAIL", evidence: "" }, "fail"],
  [{ verdict: "pass", evidence: "" }, "not_graded"],
  [{ verdict: "pass", evidence: "Sign it today." }, "not_graded"],
  [{ verdict: "maybe", evidence: "Delete it." }, "not_graded"],
  [{ verdict: "pass", evidence: "Delete it.", statement: 2 }, "not_graded"],
])("a grader's %j is %s", (grade, verdict) => {
  const reply = `Here you are:\n\`\`\`json\n${JSON.stringify({ grades: [{ statement: 1, ...grade }] })}\n\`\`\``;
  expect(readGrades(reply, REPORT, 1)).toMatchObject([{ verdict }]);
});

test("a grader that only talks has graded nothing", () => {
  expect(readGrades("PASS, PASS", REPORT, 2).map(({ verdict }) => verdict)).toEqual([
    "not_graded",
    "not_graded",
  ]);
});
