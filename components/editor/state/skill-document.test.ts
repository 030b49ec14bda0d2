import { expect, test } from "vitest";
import { setField } from "@/lib/core/skill-file";
import { corpusSkills, NEEDS_CORPUS } from "@/test/corpus";
import { SkillDocument } from "./skill-document";

const LF = "---\nname: a\ndescription: Old\n---\n\nOne\nTwo\n";

test.each([
  ["LF", LF],
  ["CRLF", LF.replaceAll("\n", "\r\n")],
  ["mixed line ends", LF.replace("One\n", "One\r\n\r")],
  ["a byte-order mark", `\uFEFF${LF}`],
])("a text with %s is edited and undone without touching anything else", (_kind, stored) => {
  const document = new SkillDocument(stored);
  document.replace(setField(document.text(), "description", "New"));
  expect(document.toStored()).toBe(stored.replace("Old", "New"));
  document.travel("undo");
  expect(document.toStored()).toBe(stored);
});

test("every corpus skill opens and is stored again byte for byte", NEEDS_CORPUS, () => {
  for (const { id, source } of corpusSkills())
    expect(new SkillDocument(source).toStored(), id).toBe(source);
});

test("undoing an edit that has not been parsed yet is still told to the views", () => {
  const document = new SkillDocument("Old");
  const told: string[] = [];
  document.parsed.subscribe(() => told.push(document.parsed.get().source));
  document.update({ changes: { from: 0, insert: "## " } });
  document.travel("undo");
  expect(told.at(-1)).toBe("Old");
});
