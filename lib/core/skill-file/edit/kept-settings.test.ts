import { expect, test } from "vitest";
import { parseSkill } from "../parse-skill";
import { type KeptSettings, readKeptSetting, setKeptSetting } from "./kept-settings";

const PLAIN = "---\nname: a\ndescription: D.\n---\nBody\n";
const FULL = `---
name: a
description: D.
created_at: 2026-01-05T09:00:00Z
source: auto # by the extractor
resources:
  - notes.md
  # reviewed
  - path: scripts/count.py
    type: executable
    size: 12
lq_ai:
  capabilities:
    workspace_version: 1
    scripts:
      - name: count
        description: Counts clauses.
---
Body
`;

test.each<[keyof KeptSettings, KeptSettings[keyof KeptSettings]]>([
  ["workspaceVersion", 12],
  ["scripts", [{ name: "", detail: "" }]],
  ["scripts", [{ name: "true", detail: "Counts: all # of them" }]],
  ["createdAt", "2026-01-05"],
  ["updatedAt", "2026"],
  ["source", "manual"],
  ["resources", [{ name: "a b/§.md", detail: "text" }]],
])("%s reads back as %j, and leaves no trace when cleared", (name, value) => {
  const absent = readKeptSetting(parseSkill(PLAIN), name);
  const added = setKeptSetting(PLAIN, name, value);
  expect(readKeptSetting(parseSkill(added), name)).toEqual(value);
  expect(setKeptSetting(added, name, absent)).toBe(PLAIN);
});

test("a change touches only its own value", () => {
  expect(setKeptSetting(FULL, "source", "manual")).toBe(FULL.replace("auto", "manual"));
  expect(setKeptSetting(FULL, "workspaceVersion", 2)).toBe(FULL.replace("on: 1", "on: 2"));
  expect(setKeptSetting(FULL, "scripts", [{ name: "tally", detail: "Counts clauses." }])).toBe(
    FULL.replace("name: count", "name: tally"),
  );
  expect(setKeptSetting(FULL, "createdAt", "2026-01-05T09:00:00Z")).toBe(FULL);
});

test("a resource keeps its comment and other keys, and a bare path can be given a type", () => {
  const changed = setKeptSetting(FULL, "resources", [
    { name: "notes.md", detail: "text" },
    { name: "scripts/count.py", detail: "binary" },
  ]);
  expect(changed).toBe(
    FULL.replace("- notes.md", "- path: notes.md\n    type: text").replace("executable", "binary"),
  );
});
