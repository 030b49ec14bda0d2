import { expect, test } from "vitest";
import { EVALS_PATH } from "@/lib/core/test-cases/evals-file";
import { type Choice, mergeFolder } from ".";

const store = {
  readText: async ({ key }: { key: string }) => key,
  holdText: (path: string, key: string) => ({ path, key, size: key.length }),
};

function folder(evals: object[] | null, documents: Record<string, string> = {}) {
  const cases = evals && { [EVALS_PATH]: JSON.stringify({ skill_name: "a", evals }) };
  const files = Object.entries({ ...cases, ...documents });
  return { source: "", files: files.map(([path, text]) => store.holdText(path, text)) };
}

type Folder = ReturnType<typeof folder>;

async function merged(base: Folder, mine: Folder, theirs: Folder, choices: Choice[] = []) {
  const merge = await mergeFolder({ base, mine, theirs }, store);
  const files = merge.resolve(choices).files.map(({ path, key }) => [path, key]);
  const { [EVALS_PATH]: text, ...documents } = Object.fromEntries(files);
  return { cases: JSON.parse(text).evals, documents, conflicts: merge.conflicts };
}

const FIRST = { id: 1, prompt: "Check the term.", assertions: ["Names the term"], tool_key: 7 };
const NDA = "evals/files/nda.txt";

test.each([[[FIRST]], [null]])(
  "two added cases are both kept, each with its document",
  async (old) => {
    const added = (prompt: string) =>
      folder([...(old ?? []), { id: 2, prompt, files: [NDA], inputs: { nda: NDA } }], {
        [NDA]: `${prompt} NDA`,
      });
    const moved = "evals/files/nda-2.txt";
    expect(await merged(folder(old), added("My"), added("Their"))).toEqual({
      cases: [
        ...(old ?? []),
        { id: 2, prompt: "Their", files: [NDA], inputs: { nda: NDA } },
        { id: 3, prompt: "My", files: [moved], inputs: { nda: moved } },
      ],
      documents: { [NDA]: "Their NDA", [moved]: "My NDA" },
      conflicts: [],
    });
  },
);

test("changes to different parts of a case, and added checks, merge by themselves", async () => {
  const mine = { ...FIRST, name: "Term", assertions: [...FIRST.assertions, "Mine"] };
  const theirs = { ...FIRST, assertions: [...FIRST.assertions, "Theirs"] };
  expect((await merged(folder([FIRST]), folder([mine]), folder([theirs]))).cases).toEqual([
    { ...FIRST, name: "Term", assertions: ["Names the term", "Theirs", "Mine"] },
  ]);
});

test("a case that both rewrote is shown in words, and can be kept twice", async () => {
  const [mine, theirs] = [
    { ...FIRST, prompt: "Mine" },
    { ...FIRST, prompt: "Theirs" },
  ];
  const result = await merged(folder([FIRST]), folder([mine]), folder([theirs]), ["both"]);
  expect(result.cases).toEqual([theirs, { ...mine, id: 2 }]);
  expect(result.conflicts).toMatchObject([
    { label: "Test case “Check the term.”", mine: "Request: Mine\nCheck: Names the term" },
  ]);
});

test("a new case with a deleted one's id does not take the other side's edit of that", async () => {
  const mine = { id: 1, prompt: "Check the rent.", assertions: ["Names the rent"] };
  const theirs = { ...FIRST, expected_output: "Three years." };
  const result = await merged(folder([FIRST]), folder([mine]), folder([theirs]), ["both"]);
  expect(result.cases).toEqual([theirs, { ...mine, id: 2 }]);
});

test("a case that one removed and the other changed comes back with its document", async () => {
  const withPrompt = (prompt: string) =>
    folder([{ id: 1, prompt, files: [NDA] }], { [NDA]: "NDA" });
  const versions = [withPrompt("Old"), folder([]), withPrompt("New")] as const;
  expect(await merged(...versions, ["theirs"])).toMatchObject({
    cases: [{ prompt: "New" }],
    documents: { [NDA]: "NDA" },
  });
  expect((await merged(...versions, ["mine"])).documents).toEqual({});
});

test("a file that is not a list of cases merges as text", async () => {
  const text = (content: string) => folder(null, { [EVALS_PATH]: content });
  const versions = { base: text("a b c"), mine: text("A b c"), theirs: text("a b C") };
  expect((await mergeFolder(versions, store)).resolve([]).files).toMatchObject([{ key: "A b C" }]);
});
