import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { rawZip } from "@/lib/formats/skill-uploads/testing/raw-zip";
import { zipBytes } from "@/lib/formats/zip";
import { zipOf } from "@/test/support/zip";
import { documentsInZip, ZIP_LIMITS } from "./archive";
import { buildDocx } from "./testing";
import { MAX_DOCUMENT_BYTES } from "./types";

async function contents(zip: Uint8Array) {
  const files: [string, string][] = [];
  for await (const file of documentsInZip(zip, "deals.zip")) {
    files.push([
      file.name,
      "bytes" in file ? Buffer.from(file.bytes).toString() : file.refused.message,
    ]);
  }
  return files;
}

const many = (length: number, size?: number) =>
  rawZip(Array.from({ length }, (_, index) => ({ name: `${index}.txt`, size })));

describe("a zip of documents", () => {
  it("gives its files by path, in the order of a file browser, without junk", async () => {
    const junk = ["__MACOSX/a/._b.txt", "a/.DS_Store", "a/Thumbs.db", "a/~$ase.docx", "a/", "/"];
    const zip = rawZip([
      { name: "a/Lease 10.txt", content: "Ten" },
      { name: "a\\Lease 2.txt", content: "Two" },
      { name: "/b/Note.txt", content: "Note" },
      { name: "Shortcut.txt", content: "b/Note.txt", unixMode: 0o120777 },
      ...junk.map((name) => ({ name })),
    ]);
    expect(await contents(zip)).toEqual([
      ["a/Lease 2.txt", "Two"],
      ["a/Lease 10.txt", "Ten"],
      ["b/Note.txt", "Note"],
    ]);
  });

  it.each([
    ["utf8", "Résumé 契約.txt"],
    ["cp850", "Verträge/Kündigung § 5 für Søren.txt"],
    ["cp850", "Procuração nº 3.txt"],
    ["cp866", "Договоры/Аренда №5.txt"],
    ["cp866", "Акт.txt"],
    ["shiftjis", "契約書/秘密保持契約の表.txt"],
    ["shiftjis", "覚書.txt"],
    ["euckr", "임대차 계약서.txt"],
    ["gbk", "租赁合同（终稿）.txt"],
    ["gbk", "保密协议.txt"],
    ["big5", "租賃合約.txt"],
  ])("reads a name in %s, such as %s", async (encoding, name) => {
    const written = iconv.encode(encoding === "utf8" ? name.normalize("NFD") : name, encoding);
    expect(await contents(rawZip([{ name: written }]))).toEqual([[name, ""]]);
  });

  it("is not what a Word document is taken for", async () => {
    const docx = await buildDocx(["Rent"]);
    expect(await contents(docx)).toEqual([["deals.zip", docx.toString()]]);
  });

  it("names a file that is damaged or too large, and goes on", async () => {
    const zip = rawZip([
      { name: "a.txt", content: "Rent", checksum: 1 },
      { name: "b.txt", content: "Rent", size: 1 },
      { name: "c.txt", size: MAX_DOCUMENT_BYTES + 1 },
      { name: "d.txt", content: "Rent" },
    ]);
    expect(await contents(zip)).toEqual([
      ["a.txt", expect.stringContaining("“a.txt” is damaged")],
      ["b.txt", expect.stringContaining("“b.txt” is damaged")],
      ["c.txt", expect.stringContaining("“c.txt” is larger")],
      ["d.txt", "Rent"],
    ]);
  });

  it.each([
    ["encrypted", "password", () => zipBytes([["a.txt", "Rent"]], { password: "fictional" })],
    ["corrupt", "cut short", async () => (await zipOf({ "a.txt": "Rent" })).subarray(0, 60)],
    ["unsupported", "unusual way", () => rawZip([{ name: "a.txt", method: 14 }])],
    ["empty", "no documents", () => zipOf({ ".DS_Store": "" })],
    ["too_large", "1,000 files", () => many(ZIP_LIMITS.documents + 1)],
    ["too_large", "1,000 files", () => many(10_001)],
    ["too_large", "500 MiB", () => many(11, MAX_DOCUMENT_BYTES)],
  ])("is refused as %s, saying %s", async (code, words, make) => {
    await expect(contents(await make())).rejects.toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });
});
