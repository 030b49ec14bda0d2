import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/core/skill-file";
import { importFiles, importOne, skillText, summarize } from "../testing/import-files";
import { type RawEntry, rawZip } from "../testing/raw-zip";

const NDA = { name: "nda/SKILL.md", content: skillText("nda") };
const LEASE = { name: "lease/SKILL.md", content: skillText("lease") };
const SYMLINK = 0o120777;

describe("names", () => {
  it.each<[string, string | Buffer, string]>([
    ["backslashes", "nda\\reference\\terms.md", "reference/terms.md"],
    ["a leading dot", "./nda//terms.md", "terms.md"],
    ["UTF-8 without its flag", "nda/契約.md", "契約.md"],
    ["decomposed accents", "nda/re\u0301sume\u0301.md", "r\u00e9sum\u00e9.md"],
    ["the DOS code page", iconv.encode("nda/Kündigung résumé.md", "cp437"), "Kündigung résumé.md"],
    ["the Western DOS code page", iconv.encode("nda/Søren, João.md", "cp850"), "Søren, João.md"],
  ])("reads %s", async (_, name, path) => {
    const skill = await importOne("pack.zip", rawZip([NDA, { name: "nda/" }, { name }]));
    expect(skill.files?.map((file) => file.path)).toEqual([path]);
  });

  it("warns when their encoding is a guess", async () => {
    const name = iconv.encode("nda/résumé.md", "cp437");
    expect((await importOne("pack.zip", rawZip([NDA, { name }]))).warnings).toEqual([
      "The archive does not say how its file names are encoded. Check the spelling of “résumé.md”.",
    ]);
  });
});

describe("a bad entry", () => {
  const many = (length: number, size: number): RawEntry[] =>
    Array.from({ length }, (_, index) => ({ name: `nda/${index}.md`, size }));

  it.each<[string, RawEntry[], string]>([
    ["unsafe_path", [{ name: "nda/../../x.md" }], "“nda/../../x.md” leads out of its folder"],
    ["unsafe_path", [{ name: "nda\\..\\.DS_Store" }], "“nda/../.DS_Store” leads out"],
    ["unsafe_path", [{ name: `nda/${"a/".repeat(40)}x` }], "is too many folders deep"],
    ["symlink", [{ name: "nda/x.md", unixMode: SYMLINK }], "“nda/x.md” is a symbolic link"],
    [
      "encrypted_archive",
      [{ name: "nda/x.md", flags: 1 }],
      "“nda/x.md” is protected by a password",
    ],
    ["encrypted_archive", [{ name: "nda/x.md", flags: 0x41 }], "is protected by a password"],
    ["unsupported_compression", [{ name: "nda/x.md", method: 14 }], "“nda/x.md” is compressed"],
    ["damaged_archive", [{ name: "nda/x.md", content: "x", checksum: 1 }], "has changed since"],
    ["damaged_archive", [{ name: "nda/x.md", content: "x", size: 2 }], "is not the size"],
    [
      "damaged_archive",
      [{ name: "nda/x.md", content: Buffer.alloc(2 ** 24), size: 1 }],
      "is not the size",
    ],
    [
      "damaged_archive",
      [{ name: "nda/x.md", content: "Terms apply.", packedSize: 3 }],
      "cannot be unpacked",
    ],
    ["duplicate_path", [{ name: "nda/x.md" }, { name: "nda\\x.md" }], "called “nda/x.md”"],
    ["duplicate_path", [{ name: "nda/skill.md" }], "called “nda/skill.md”"],
    ["too_many_files", many(LIMITS.files + 1, 0), "this one has 1,001"],
    ["file_too_large", many(1, LIMITS.fileBytes + 1), "“nda/0.md” is over the limit of 10 MiB"],
    ["files_too_large", many(6, LIMITS.fileBytes), "over the limit of 50 MiB"],
  ])("fails only its skill: %s (%#)", async (code, entries, words) => {
    const outcomes = await importFiles({ "pack.zip": rawZip([NDA, ...entries, LEASE]) });
    expect(summarize(outcomes)).toEqual(["lease: ok", `nda: ${code}`]);
    expect(outcomes[1]?.failure?.message).toContain(words);
  });

  it("is a failure of its own outside any skill", async () => {
    const strays = [
      { name: "../x/SKILL.md" },
      { name: "/etc/x" },
      { name: "C:\\x.md" },
      { name: "link", unixMode: SYMLINK },
    ];
    expect(summarize(await importFiles({ "pack.zip": rawZip([NDA, ...strays]) }))).toEqual([
      "nda: ok",
      "../x/SKILL.md: unsafe_path",
      "/etc/x: unsafe_path",
      "C:/x.md: unsafe_path",
      "link: symlink",
    ]);
  });
});

describe("a bad archive", () => {
  it.each([
    ["cut short", rawZip([NDA, LEASE]).subarray(0, -30), "damaged_archive"],
    ["not a zip", Buffer.from("Access denied"), "damaged_archive"],
    ["claiming more data than it has", rawZip([{ ...NDA, packedSize: 9_000 }]), "damaged_archive"],
  ])("is one failure when %s", async (_, bytes, code) => {
    expect(summarize(await importFiles({ "pack.zip": bytes }))).toEqual([`pack.zip: ${code}`]);
  });

  it("never throws, whichever byte is wrong", async () => {
    const zip = rawZip([NDA]);
    for (let at = 0; at < zip.length; at++) {
      const damaged = Buffer.from(zip);
      damaged.writeUInt8(zip.readUInt8(at) ^ 0x08, at);
      const outcomes = await importFiles({ "pack.zip": damaged });
      expect(outcomes[0]?.failure !== undefined || outcomes[0]?.source === NDA.content).toBe(true);
    }
  });
});
