import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import sharp from "sharp";
import { afterAll, describe, expect, it } from "vitest";
import { ENGLISH_FOLDER } from "./engine";
import { pagePicture } from "./page-picture";
import { recognisePages, type RecognitionOptions } from "./recognise";
import { printCorner, textAt } from "./testing/print-page";
import { scannedPdf } from "./testing/scanned-pdf";

const TEXT = "The deposit is $2,800 and is due today.";
const page = await printCorner(textAt(30, 130, [TEXT]));
const jpeg = (turn: number) => page.clone().rotate(turn).toColourspace("b-w").jpeg().toBuffer();
const pdf = await scannedPdf(
  [await jpeg(0), await jpeg(90), await jpeg(0)].map((jpeg) => ({ jpeg, dpi: 200 })),
);

const languageFolder = await mkdtemp(path.join(tmpdir(), "deskbook-languages-"));
afterAll(() => rm(languageFolder, { recursive: true }));

async function recognise(bytes: Buffer, pages: number[], options: RecognitionOptions) {
  const results = [];
  for await (const result of recognisePages(bytes, pages, options)) results.push(result);
  return results;
}

it("reads the pages of a PDF that are asked for, and doubts one whose picture is damaged", async () => {
  const damaged = Buffer.from(pdf);
  const lastPicture = damaged.lastIndexOf(Buffer.from([0xff, 0xd8, 0xff]));
  damaged.fill(0, lastPicture, lastPicture + 400);
  expect(await recognise(damaged, [2, 3], { languages: ["eng"] })).toEqual([
    { page: 2, text: TEXT, doubtful: false },
    { page: 3, text: "", doubtful: true },
  ]);
  expect(await readdir(".")).not.toContain("eng.traineddata");
});

it.each([
  ["a redaction that was never applied", "/Subtype /Redact", 0],
  ["the same on a page that is turned", "/Subtype /Redact", 90],
  ["a box that was drawn in a viewer", "/Subtype /Square /IC [0 0 0] /C [0 0 0] /CA 0.9", 0],
])("does not recognise the words under %s", async (_, annotation, turn) => {
  const entries = `/Rotate ${turn} /Annots [<< /Type /Annot /Rect [94 127 127 139] ${annotation} >>]`;
  const marked = await scannedPdf([{ jpeg: await jpeg(0), dpi: 200, entries }]);
  const [result] = await recognise(marked, [1], { languages: ["eng"] });
  expect(result?.text).toBe(TEXT.replace("$2,800", "[redacted]"));
});

it("shows a sideways page upright", async () => {
  const picture = sharp(await pagePicture(pdf, 2));
  const { format, width, height } = await picture.metadata();
  expect([format, width > height]).toEqual(["jpeg", true]);
  const upperHalf = await picture
    .extract({ left: 0, top: 0, width, height: height >> 1 })
    .toBuffer();
  expect((await sharp(upperHalf).stats()).channels[0]!.min).toBeLessThan(100);
});

describe("an added language", () => {
  it("is read from its folder", async () => {
    const data = await readFile(path.join(ENGLISH_FOLDER, "eng.traineddata.gz"));
    await writeFile(path.join(languageFolder, "copy.traineddata"), data);
    const results = await recognise(await jpeg(0), [1], { languages: ["copy"], languageFolder });
    expect(results).toEqual([{ page: 1, text: TEXT, doubtful: false }]);
  });

  it("is named if it is missing", async () => {
    const reading = recognise(await jpeg(0), [1], { languages: ["eng", "deu"], languageFolder });
    await expect(reading).rejects.toThrow("“deu.traineddata” is not in the folder");
  });

  it("is named if it is damaged, even beside one that loads", async () => {
    await writeFile(path.join(languageFolder, "fra.traineddata"), "<html>Not found</html>");
    const reading = recognise(await jpeg(0), [1], { languages: ["eng", "fra"], languageFolder });
    await expect(reading).rejects.toThrow("“fra.traineddata” is damaged");
  });
});
