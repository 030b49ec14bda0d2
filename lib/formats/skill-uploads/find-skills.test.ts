import { describe, expect, it } from "vitest";
import { zipOf } from "@/test/support/zip";
import { findSkills, IMPORT_LIMITS } from ".";
import { importFiles, importOne, skillText, summarize } from "./testing/import-files";
import { rawZip } from "./testing/raw-zip";

const NDA = skillText("nda");
const LEASE = skillText("lease");

describe("loose files", () => {
  it("reads a clean SKILL.md as it is", async () => {
    expect(await importOne("SKILL.md", NDA)).toEqual({
      path: "SKILL.md",
      kind: "skill-file",
      uploadName: "SKILL.md",
      source: NDA,
      files: [],
      repairs: [],
      warnings: [],
      slashAlias: null,
    });
  });

  it.each(["nda.md", "nda.txt", "nda.md.txt", "nda"])(
    "names the prompt in %s after it",
    async (name) => {
      expect(await importOne(name, "Review the NDA.\n")).toMatchObject({
        kind: "prompt",
        source: "---\nname: nda\ndescription: Review the NDA.\n---\n\nReview the NDA.\n",
      });
    },
  );

  it("keeps files of the same name apart", async () => {
    const outcomes = await importFiles([
      ["SKILL.md", NDA],
      ["SKILL.md (2)", NDA],
      ["SKILL.md", LEASE],
    ]);
    expect(outcomes.map(({ path, source }) => [path, source])).toEqual([
      ["SKILL.md", NDA],
      ["SKILL.md (2)", NDA],
      ["SKILL.md (3)", LEASE],
    ]);
  });

  it("goes by content where the name misleads", async () => {
    const outcomes = await importFiles({
      "a.skill": NDA,
      "b.download": await zipOf({ "lease/SKILL.md": LEASE }),
      "c.txt": "Name\tPrompt\nNDA\tReview it.\n",
      "d.txt": '[{"command":"/nda","title":"NDA","content":"Review it."}]',
      "e.md": "Answer in this form:\n\nname,prompt\nx,y\n",
    });
    expect(outcomes.map(({ kind }) => kind)).toEqual([
      "skill-file",
      "archive",
      "spreadsheet",
      "open-webui",
      "prompt",
    ]);
  });

  it("reads the rest when some uploads are bad", async () => {
    const outcomes = await importFiles({
      "empty.md": "",
      "blank.md": " \n\n",
      "long.md": "a".repeat(500_001),
      "script.py": "print(1)",
      ".DS_Store": "junk",
      "SKILL.md": NDA,
    });
    expect(summarize(outcomes)).toEqual([
      "empty.md: empty_file",
      "blank.md: empty_file",
      "long.md: skill_too_long",
      "script.py: unsupported_file",
      "SKILL.md: ok",
    ]);
  });
});

describe("folders", () => {
  it("reads skills and the archives beside them, but keeps an archive that is in a skill", async () => {
    const packed = await zipOf({ "lease/SKILL.md": LEASE });
    const outcomes = await importFiles({
      "pack/README.md": "About this pack.",
      "pack/lease.skill": packed,
      "pack/nda/SKILL.md": NDA,
      "pack/nda/assets/forms.zip": packed,
    });
    expect(outcomes).toMatchObject([
      {
        path: "pack/nda",
        kind: "folder",
        uploadName: "pack",
        files: [{ path: "assets/forms.zip", bytes: packed }],
      },
      { path: "pack/lease.skill/lease", kind: "archive", uploadName: "pack", source: LEASE },
    ]);
  });

  it("takes the contents of a skill's folder as one skill", async () => {
    const outcomes = await importFiles({
      "SKILL.md": NDA,
      "reference/terms.md": "Terms",
      LICENSE: "Free",
    });
    expect(outcomes).toMatchObject([
      { source: NDA, files: [{ path: "LICENSE" }, { path: "reference/terms.md" }] },
    ]);
  });

  it("finds a SKILL.md that Notepad saved with .txt after it", async () => {
    const outcomes = await importFiles({ "nda/SKILL.md.txt": NDA, "nda/examples/a.md": "A" });
    expect(outcomes).toMatchObject([
      { path: "nda", source: NDA, files: [{ path: "examples/a.md" }] },
    ]);
  });

  it("refuses a path that leaves the folder", async () => {
    const outcomes = await importFiles({ "../nda/SKILL.md": NDA, "/etc/lease.md": LEASE });
    expect(summarize(outcomes)).toEqual([
      "../nda/SKILL.md: unsafe_path",
      "/etc/lease.md: unsafe_path",
    ]);
  });
});

describe("an import that is too large", () => {
  const refusal = (limit: string) => ({
    problem: {
      status: 413,
      code: "import_too_large",
      detail: `One import can hold up to ${limit}, and this one has more. Split it into smaller imports.`,
    },
  });

  it("is refused by its size before any file is opened", async () => {
    const upload = { name: "a.zip", diskPath: "absent", size: IMPORT_LIMITS.sentBytes + 1 };
    await expect(findSkills([upload], "absent")).rejects.toMatchObject(
      refusal("100 MiB of uploaded files"),
    );
  });

  it("is refused by what its archives together claim to unpack to", async () => {
    const half = rawZip([{ name: "nda/SKILL.md", size: IMPORT_LIMITS.unpackedBytes / 2 + 1 }]);
    await expect(importFiles({ "a.zip": half, "b.zip": half })).rejects.toMatchObject(
      refusal("500 MiB once unpacked"),
    );
  });

  it("is refused by its number of skills", async () => {
    const rows = "NDA,Review it.\n".repeat(IMPORT_LIMITS.skills + 1);
    await expect(importFiles({ "a.csv": `name,prompt\n${rows}` })).rejects.toMatchObject(
      refusal("10,000 skills"),
    );
  });

  it("is refused by the number of entries that its archives claim", async () => {
    const flood = rawZip([{ name: "nda/SKILL.md" }]);
    const entryCountOffset = flood.length - 12;
    flood.writeUInt16LE(60_000, entryCountOffset);
    await expect(importFiles({ "a.zip": flood, "b.zip": flood })).rejects.toMatchObject(
      refusal("100,000 files and folders"),
    );
  });
});
