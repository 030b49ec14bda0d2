import { expect, test } from "vitest";
import { linkedFiles, pathMeant } from "./linked-files";

const PATHS = [
  "playbook.md",
  "notes",
  "assets/Cover Letter.txt",
  "assets/memo.md",
  "examples/one.md",
  "evals/evals.json",
  "契約/条項.md",
];

test.each([
  ["See [it](playbook.md#caps).", ["playbook.md"]],
  ['See [it](./playbook.md "Playbook").', ["playbook.md"]],
  ["Read Playbook.MD.", ["playbook.md"]],
  ["Apply @playbook.md, then `notes`", ["playbook.md", "notes"]],
  ["[1]: assets/Cover%20Letter.txt", ["assets/Cover Letter.txt"]],
  ["[it](<assets/Cover Letter.txt>)", ["assets/Cover Letter.txt"]],
  ["Use **assets/Cover Letter.txt**", ["assets/Cover Letter.txt"]],
  ["cat ${CLAUDE_SKILL_DIR}/assets/memo.md", ["assets/memo.md"]],
  ["Open {baseDir}/assets\\memo.md", ["assets/memo.md"]],
  ["Pick from assets/<kind>.md", ["assets/Cover Letter.txt", "assets/memo.md"]],
  ["详见playbook.md和 契約/条項.md。", ["playbook.md", "契約/条項.md"]],
  ["As in examples/one.md", ["examples/one.md"]],
  ["Take notes on the assets, as in examples/.", []],
  ["[a](evals/evals.json) [b](../playbook.md) https://example.com/playbook.md my-playbook.md", []],
])("%s", (text, linked) => {
  expect(linkedFiles(text, PATHS)).toEqual(linked);
});

test("a file's links are read from its own folder", () => {
  const linked = linkedFiles("[a](memo.md) [b](../playbook.md)", PATHS, "assets/index.md");
  expect(linked).toEqual(["playbook.md", "assets/memo.md"]);
});

test("a link to a heading names no file", () => {
  expect(linkedFiles("See [the caps](#caps).", PATHS, "assets/index.md")).toEqual([]);
});

test("a model may spell a path as the link does", () => {
  expect(pathMeant("./assets/Cover%20Letter.txt", PATHS)).toBe("assets/Cover Letter.txt");
  expect(pathMeant("../playbook.md", PATHS)).toBeUndefined();
});

// Quadratic work on any of these would run far past the test's time limit.
test.each(["](", "`", "[", ".", "a/", "../", "%", '"a'])(
  "a long run of %j names nothing",
  (unit) => {
    expect(linkedFiles(`x${unit.repeat(100_000)}x`, PATHS)).toEqual([]);
  },
);
