import { expect, test } from "vitest";
import { checkFilePath, fileRole } from ".";

test.each([
  "a.md",
  "reference/rent table.md",
  "references/契約/é.md",
  ".gitignore",
  "examples/SKILL.md",
])("%j is allowed", (path) => {
  expect(checkFilePath(path)).toBeNull();
});

test.each([
  ["", "Give the file a name"],
  ["/a.md", "inside the skill"],
  ["C:/a.md", "inside the skill"],
  ["a/../../b", "without . or .."],
  ["a\\b", "Separate folders"],
  ["a//b", "after each /"],
  ["a/", "after each /"],
  ["a\0b", "invisible"],
  ["a\u202efdp.exe", "invisible"],
  ["why?.md", "cannot contain"],
  ["skill.md", "own instructions"],
  [".git/config", "reserved"],
  ["a./b", "full stop"],
  ["nul.txt", "Windows reserves"],
  ["契".repeat(86), "too long"],
  [`${"a/".repeat(256)}b`, "512 characters"],
])("case %#: a path is refused with its reason", (path, reason) => {
  expect(checkFilePath(path)).toContain(reason);
});

test.each([
  ["reference/a.md", "always"],
  ["references/us/a.md", "on-request"],
  ["examples/a.md", "example"],
  ["evals/evals.json", "test"],
  ["scripts/reference/a.py", "other"],
  ["reference", "other"],
])("the role of %s is %s", (path, role) => {
  expect(fileRole(path)).toBe(role);
});
