import { describe, expect, it } from "vitest";
import { zipOf } from "@/test/support/zip";
import { importFiles, importOne, skillText, summarize } from "./testing/import-files";

const NDA = skillText("nda");
const LEASE = skillText("lease");

async function importZip(entries: Parameters<typeof zipOf>[0]) {
  return importFiles({ "pack.zip": await zipOf(entries) });
}

describe("an archive with a SKILL.md", () => {
  it.each([
    ["SKILL.md", "pack.zip"],
    ["nda/skill.md", "nda"],
    ["repo-main/plugins/legal/skills/nda/Skill.MD", "repo-main/plugins/legal/skills/nda"],
  ])("finds %s", async (entry, path) => {
    expect(await importZip({ [entry]: NDA })).toMatchObject([
      { path, kind: "archive", uploadName: "pack.zip", source: NDA, files: [], repairs: [] },
    ]);
  });

  it("names a skill after its folder, or else after the archive", async () => {
    const [inFolder] = await importZip({ "lease-review/SKILL.md": "Review it." });
    const atTop = await importOne("nda-review.skill", await zipOf({ "SKILL.md": "Review it." }));
    expect(inFolder?.source).toMatch(/^---\nname: lease-review\n/);
    expect(atTop.source).toMatch(/^---\nname: nda-review\n/);
  });

  it("takes only the folders that have one", async () => {
    const outcomes = await importZip({
      "README.md": "About.",
      ".claude-plugin/marketplace.json": "{}",
      "commands/draft.md": "Draft it.",
      "dist/nda.skill": await zipOf({ "SKILL.md": NDA }),
      "skills/nda/SKILL.md": NDA,
      "skills/nda-mutual/SKILL.md": NDA,
    });
    expect(summarize(outcomes)).toEqual(["skills/nda-mutual: ok", "skills/nda: ok"]);
  });

  it("keeps dotfiles, empty files and binary files byte for byte", async () => {
    const files = {
      ".gitignore": Buffer.from("tmp\r\n"),
      "assets/empty.txt": Buffer.alloc(0),
      "examples/old.txt": Buffer.from("caf\xe9", "latin1"),
      "reference/marked.md": Buffer.from("\ufeffTerms\r\n"),
      "reference/seal.png": Buffer.from("\x89PNG\r\n\x1a\n\0", "latin1"),
    };
    const [skill] = await importZip({ "SKILL.md": NDA, ...files });
    expect(skill?.files).toEqual(Object.entries(files).map(([path, bytes]) => ({ path, bytes })));
    expect(skill?.repairs).toEqual([]);
  });

  it("converts reference text that is not UTF-8", async () => {
    const [skill] = await importZip({
      "SKILL.md": NDA,
      "references/terms.md": Buffer.from("The caf\xe9\x92s terms\r\n", "latin1"),
    });
    expect(skill).toMatchObject({
      files: [{ bytes: Buffer.from("The café’s terms\r\n") }],
      repairs: [{ message: "Converted “references/terms.md” from Windows-1252 to UTF-8." }],
    });
  });

  it("lists junk as one repair", async () => {
    const outcomes = await importZip({
      "__MACOSX/nda/._SKILL.md": "x",
      "nda/.DS_Store": "x",
      "nda/.git/HEAD": "x",
      "nda/.git/hooks/SKILL.md": "x",
      "nda/SKILL.md": NDA,
      "nda/assets/Thumbs.db": "x",
    });
    const before = "._SKILL.md\n.DS_Store\n.git\nassets/Thumbs.db";
    expect(outcomes).toMatchObject([{ files: [], repairs: [{ code: "junk_files", before }] }]);
  });

  it("gives a nested skill its own files, and says so", async () => {
    const outcomes = await importZip({
      "nda/SKILL.md": NDA,
      "nda/lease/SKILL.md": LEASE,
      "nda/lease/notes.md": "Inner",
      "nda/terms.md": "Outer",
    });
    expect(outcomes).toMatchObject([
      {
        files: [{ path: "terms.md" }],
        warnings: [
          "A folder with its own SKILL.md is a separate skill, so this one does not include “lease”.",
        ],
      },
      { path: "nda/lease", files: [{ path: "notes.md" }], warnings: [] },
    ]);
  });
});

describe("an archive without a SKILL.md", () => {
  it("gives its prompts, spreadsheets and archives, and names what is left", async () => {
    const outcomes = await importZip({
      "README.md": "About.",
      "draft.txt": "Draft it.",
      "library.csv": "name,prompt\nNDA,Review it.",
      "logo.png": "x",
      "nda.skill": await zipOf({ "SKILL.md": NDA }),
    });
    expect(summarize(outcomes)).toEqual([
      "draft.txt: ok",
      "library.csv, row 2: ok",
      "nda.skill: ok",
      "pack.zip: files_passed_over",
    ]);
    expect(outcomes[3]?.failure?.message).toContain("were not imported: “logo.png”.");
  });

  it("says when it holds nothing", async () => {
    expect(summarize(await importZip({}))).toEqual(["pack.zip: nothing_found"]);
    expect(summarize(await importZip({ "README.md": "About." }))).toEqual([
      "pack.zip: nothing_found",
    ]);
  });

  it("opens no third level of archives", async () => {
    const inner = await zipOf({ "c.zip": await zipOf({ "SKILL.md": NDA }) });
    expect(summarize(await importZip({ "b.zip": inner }))).toEqual(["b.zip/c.zip: nested_archive"]);
  });
});
