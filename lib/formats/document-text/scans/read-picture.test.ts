import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { extractText } from "..";

let seed = 1;
const speckles = Uint8Array.from({ length: 200 * 600 }, () => (seed = (seed * 48271) % 2147483647));
const picture = () => sharp(speckles, { raw: { width: 200, height: 600, channels: 1 } });

const FILES = {
  "page.png": await picture().png().toBuffer(),
  "page.jpg": await picture().jpeg().toBuffer(),
  "page.webp": await picture().webp().toBuffer(),
  "fax.tif": await sharp(speckles, {
    raw: { width: 200, height: 600, channels: 1, pageHeight: 200 },
  })
    .toColourspace("b-w")
    .tiff({ compression: "ccittfax4", bitdepth: 1 })
    .toBuffer(),
};

describe("a picture", () => {
  it.each(["page.png", "page.jpg", "page.webp"] as const)(
    "%s is one scanned page",
    async (name) => {
      const document = await extractText(FILES[name], name);
      expect(document).toMatchObject({ format: "picture", pages: 1, scannedPages: [1] });
    },
  );

  it("has each recognised page put in its place, and the doubtful ones named", async () => {
    const document = await extractText(FILES["fax.tif"], "fax.tif", [
      { page: 3, text: "Signed", doubtful: true },
      { page: 1, text: "Lease", doubtful: false },
      { page: 2, text: "Rent", doubtful: false },
    ]);
    expect(document.text).toMatch(/Page 1, recognised.*\nLease\n\n.*\nRent\n\n.*poorly.*\nSigned$/);
    expect(document.scannedPages).toEqual([1, 2, 3]);
    expect(document.notices.at(-1)).toMatch(/^Page 3 was hard to read/);
  });

  describe.each(Object.entries(FILES))("%s", (name, bytes) => {
    it.each([0.1, 0.5, 0.9])("is refused when only %f of it is there", async (share) => {
      const start = bytes.subarray(0, bytes.length * share);
      await expect(extractText(start, name)).rejects.toMatchObject({ code: "corrupt" });
    });
  });

  it("is refused by its stated size, before it is decoded", async () => {
    const jpeg = Buffer.from(FILES["page.jpg"]);
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    jpeg.writeUInt16BE(20_000, frame + 5);
    jpeg.writeUInt16BE(20_000, frame + 7);
    await expect(extractText(jpeg, "plan.jpg")).rejects.toThrow(/too many pixels/);
  });

  it("is refused if it is a GIF, with what to do", async () => {
    const gif = await picture().resize(4).gif().toBuffer();
    await expect(extractText(gif, "logo.gif")).rejects.toThrow(/Save it as a PNG/);
  });
});
