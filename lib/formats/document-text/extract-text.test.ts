import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { containerOf } from "@/lib/formats/office/compound-file";
import { zipOf } from "@/test/support/zip";
import { type DocumentText, extractText, MAX_DOCUMENT_BYTES, UnreadableDocument } from ".";
import { buildDocx, buildPdf } from "./testing";

const latin1 = (text: string) => Buffer.from(text, "latin1");
const compoundFile = (...streams: string[]) =>
  containerOf(Object.fromEntries(streams.map((name) => [name, Buffer.alloc(5000)])));

describe("a text file", () => {
  it("has its lines located, whatever ends them", async () => {
    expect(await extractText(Buffer.from("\ufeff# Lease\r\n\r\nRent\0"), "a.pdf")).toEqual({
      format: "text",
      text: "# Lease\n\nRent",
      locations: [
        { start: 0, label: "line 1" },
        { start: 9, label: "line 3" },
      ],
      pages: null,
      notices: [],
    });
  });

  it("says when its encoding was guessed", async () => {
    expect(await extractText(latin1("Pay \xa35 under \xa7 2."), "a.txt")).toMatchObject({
      text: "Pay £5 under § 2.",
      notices: [expect.stringContaining("Windows-1252")],
    });
  });

  it("loses a lone surrogate", async () => {
    expect((await extractText(Buffer.from("\ufeffa\ud800b", "utf16le"), "a.txt")).text).toBe(
      "a\ufffdb",
    );
  });
});

it.each(
  [
    ["encrypted", "no password", compoundFile("EncryptionInfo", "EncryptedPackage")],
    ["encrypted", "sensitivity label", compoundFile("EncryptedPackage")],
    ["corrupt", "Download it again", compoundFile("WordDocument").subarray(0, 4001)],
    ["unsupported", "Save it as a PNG", latin1("GIF89a")],
    ["unsupported", "OpenDocument", zipOf({ "META-INF/manifest.xml": "" })],
    ["unsupported", "Pages", zipOf({ "Index/Document.iwa": "" })],
    ["unsupported", "Unpack it", zipOf({ "a.txt": "Rent" })],
    ["corrupt", "Download it again", latin1("PK\x03\x04 cut short")],
    ["corrupt", "Download it again", latin1("%PDF-1.7\ncut short")],
    ["empty", "no text", latin1(" \n")],
    ["empty", "no text", latin1("")],
    ["too_large", "50 MiB", new Uint8Array(MAX_DOCUMENT_BYTES + 1)],
  ].map(([code, words, bytes]) => ({ code, words, load: async () => (await bytes) as Uint8Array })),
)("refuses as $code, saying $words", async ({ code, words, load }) => {
  await expect(extractText(await load(), "lease.docx")).rejects.toMatchObject({
    code,
    message: expect.stringMatching(`^“lease.docx” .*${words}`),
  });
});

describe("a damaged file", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });

  async function expectOfSurvivors(original: Buffer, check: (document: DocumentText) => void) {
    const property = fc.asyncProperty(damage, async (changes) => {
      const bytes = Buffer.from(original);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      await extractText(bytes, "a").then(check, (error) =>
        expect(error).toBeInstanceOf(UnreadableDocument),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  }

  it("is refused, or reads exactly as it did, if it is a DOCX", async () => {
    await expectOfSurvivors(await buildDocx(["Rent is $1,200."]), ({ text }) =>
      expect(text).toBe("Rent is $1,200."),
    );
  });

  it("is refused, or gives text that can be stored, if it is a PDF", async () => {
    await expectOfSurvivors(buildPdf(["Rent is $1,200."]), ({ text }) =>
      expect(text).not.toMatch(/[\0\p{Cs}]/u),
    );
  });
});
