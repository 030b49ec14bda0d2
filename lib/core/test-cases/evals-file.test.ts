import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { BLANK_CASE, type CaseFolder, withCase, withoutCase } from "./case-draft";
import { readCases } from "./evals-file";
import { caseFromExample } from "./suggest-case";

function folderOf(file: object, paths: string[] = []): CaseFolder {
  const evals = `\ufeff${JSON.stringify(file)}`;
  const reading = readCases(evals);
  if (!reading.ok) throw new Error(reading.problem);
  return { skillName: "ours", paths, evals, cases: reading.value };
}

test("editing a case keeps what another tool wrote, and names a new document's path", () => {
  const theirs = { id: "b", prompt: "Two", assertions: [{ text: "Kind.", weight: 2 }] };
  const folder = folderOf(
    {
      notes: "Kept",
      evals: [{ id: 7, prompt: "One", expectations: ["Brief."], tags: ["x"] }, theirs],
    },
    ["evals/files/NDA.txt"],
  );
  const documents = [{ key: "k", name: "NDA.docx", text: "Secret." }];
  const { written } = withCase(folder, {
    ...folder.cases[0]!,
    inputs: { document: "k" },
    documents,
  });

  const path = "evals/files/nda-2.txt";
  expect(written[1]).toEqual({ path, text: "Secret." });
  expect(JSON.parse(written[0]!.text)).toEqual({
    skill_name: "ours",
    notes: "Kept",
    evals: [
      {
        id: 7,
        prompt: "One",
        expected_output: "",
        tags: ["x"],
        assertions: ["Brief."],
        files: [path],
        inputs: { document: path },
      },
      theirs,
    ],
  });
  expect(JSON.parse(withCase(folder, BLANK_CASE).written[0]!.text).evals[2].id).toBe(8);
});

test("removing a case takes the documents that only it used, and renumbers nothing", () => {
  const [own, shared] = ["evals/files/a.txt", "evals/files/b.txt"];
  const folder = folderOf({
    evals: [
      { prompt: "", files: [own, shared, "reference/c.md"] },
      { prompt: "", files: [shared] },
    ],
  });
  const { written, removed } = withoutCase(folder, 0);
  expect(removed).toEqual([own]);
  expect(JSON.parse(written[0]!.text).evals).toMatchObject([{ id: 2 }]);
});

test.each([
  ["{", "is not valid JSON"],
  ["[]", "At the top"],
  ['{"evals": [{"id": 1}]}', "At evals[0].prompt"],
  ['{"evals": [{"prompt": "\\u0000"}]}', "NUL"],
  ['{"evals": [{"id": 1, "prompt": ""}, {"id": "1", "prompt": ""}]}', "two cases with the id 1"],
])("%s is refused with its cause", (text, cause) => {
  expect(readCases(text)).toEqual({ ok: false, problem: expect.stringContaining(cause) });
});

test("a worked example becomes a case", () => {
  const read = (file: string) => readFileSync(`skills/nda-review/${file}`, "utf8");
  expect(
    caseFromExample(parseSkill(read("SKILL.md")).fields, read("examples/mutual.md")),
  ).toMatchObject({
    name: "A mutual NDA that can be signed",
    prompt: expect.stringMatching(/^We are Example Freight.*sign\?$/),
    inputs: { perspective: "mutual", deal_type: "general" },
    documents: [{ text: expect.stringMatching(/^1\. Example Freight[^]*jurisdiction\.\n$/) }],
    assertions: expect.arrayContaining([
      'The answer has a section titled "Bottom line"',
      "The answer has no Critical findings",
    ]),
  });
});
