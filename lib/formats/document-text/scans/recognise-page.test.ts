import sharp, { type Sharp } from "sharp";
import { afterAll, describe, expect, it } from "vitest";
import { startEngine } from "./engine";
import { openScan } from "./open-scan";
import { type Raster, toPicture, toRaster, whiteRaster } from "./raster";
import { recognisePage } from "./recognise-page";
import { printCorner, textAt } from "./testing/print-page";

const LINES = ["8.2 The Tenant shall pay $1,400 each month,", "and give notice within 30 days."];
const CLAUSE = textAt(30, 120, LINES);
const READ = { text: LINES.join("\n"), doubtful: false };

const engine = await startEngine({ languages: ["eng"] });
afterAll(() => engine.stop());
const clause = await printCorner(CLAUSE);

async function recognise(picture: Sharp | Promise<Sharp>) {
  const scan = await openScan(await (await picture).toBuffer());
  return recognisePage(await toRaster(await scan.draw(1)), engine);
}

const recogniseDrawing = async (content: string) => recognise((await printCorner(content)).png());

async function reshade(picture: Sharp, shade: (old: number, x: number, page: Raster) => number) {
  const page = await toRaster(picture);
  const pixels = page.pixels.map((old, at) => shade(old, at % page.width, page));
  return toPicture({ ...page, pixels }).png();
}

describe("a page as people send it", () => {
  it.each([0, 90, 180, 266, 7])("is read when turned by %i degrees", async (turn) => {
    expect(await recognise(clause.clone().rotate(turn, { background: "white" }).png())).toEqual(
      READ,
    );
  });

  it("is read as its EXIF orientation says, which may be mirrored", async () => {
    const photo = clause.clone().flop().withMetadata({ orientation: 2 }).jpeg();
    expect(await recognise(photo)).toEqual(READ);
  });

  it("is read from a photo, in a shadow and on a dark desk", async () => {
    const onDesk = clause.clone().rotate(5, { background: "#222" });
    const photo = reshade(onDesk, (old, x, { width }) => (30 + old * 0.75) * (0.5 + x / width / 2));
    expect(await recognise(photo)).toEqual(READ);
  });

  it("is read when it is black throughout and only its transparency varies", async () => {
    const { pixels, width, height } = await toRaster(clause.clone().negate());
    const black = toPicture({ pixels: new Uint8Array(pixels.length), width, height });
    const picture = black.joinChannel(pixels, { raw: { width, height, channels: 1 } }).png();
    expect(await recognise(picture)).toEqual(READ);
  });

  it("is read when it is light on dark", async () => {
    expect(await recognise(clause.clone().negate().png())).toEqual(READ);
  });

  it("is read from a fax, whose pixels are twice as tall as they are wide", async () => {
    const squashed = await clause.clone().resize(1020, 218, { fit: "fill" }).png().toBuffer();
    const resolution = { xres: 204 / 25.4, yres: 98 / 25.4 };
    const fax = sharp(squashed)
      .threshold(160)
      .toColourspace("b-w")
      .tiff({ compression: "ccittfax4", bitdepth: 1, ...resolution });
    const drawn = await toRaster(await (await openScan(await fax.toBuffer())).draw(1));
    expect([drawn.width, drawn.height]).toEqual([1020, 454]);
    expect((await recognise(fax)).text).toContain("notice within 30 days");
  });
});

describe("layout", () => {
  it("keeps hanging clause numbers and a table's cells on their lines", async () => {
    const numbers = textAt(20, 140, ["12.1", "", "", "12.2"]);
    const clauses = textAt(70, 140, ["The rent is due monthly,", "without demand.", "", "Fees:"]);
    const cells = textAt(74, 80, ["Deposit", "Late fee"]) + textAt(204, 80, ["$2,800", "$25"]);
    const grid = "0.5 w 70 62 200 28 re 70 76 m 270 76 l 200 62 m 200 90 l S";
    expect(await recogniseDrawing(numbers + clauses + cells + grid)).toEqual({
      text: "12.1 The rent is due monthly,\nwithout demand.\n\n12.2 Fees:\nDeposit $2,800\nLate fee $25",
      doubtful: false,
    });
  });

  it("reads a heading and then each of two columns", async () => {
    const column = (party: string) =>
      ["pay the fee", "keep the books", "hold the goods", "send the notice"].map(
        (duty) => `The ${party} shall ${duty}`,
      );
    const [left, right] = [column("Buyer"), column("Seller")];
    const page =
      textAt(130, 135, ["TERMS OF SALE"]) + textAt(15, 105, left) + textAt(185, 105, right);
    const { text } = await recogniseDrawing(page);
    expect(text).toBe(["TERMS OF SALE", left.join("\n"), right.join("\n")].join("\n\n"));
  });
});

describe("black boxes", () => {
  it("are marked where they stand", async () => {
    expect(await recogniseDrawing(`${CLAUSE} 141.5 117 32 12 re f`)).toEqual({
      text: READ.text.replace("$1,400", "[redacted]"),
      doubtful: false,
    });
  });

  it("are not a dark heading band or a punched hole", async () => {
    const band = `28 135 200 16 re f 1 g ${textAt(32, 139, ["Payment Terms"])} 0 g `;
    const hole = "1 J 18 w 20 50 m 20 50.01 l S";
    expect((await recogniseDrawing(band + CLAUSE + hole)).text).toMatch(
      /^Payment Terms\n+8\.2 .*\n.*days\.$/,
    );
  });
});

describe("doubt", () => {
  it("does not fall on a blank page with a few specks", async () => {
    const page = whiteRaster(400, 500);
    for (const at of [9_100, 40_700, 90_300]) page.pixels.fill(0, at, at + 3);
    expect(await recognisePage(page, engine)).toEqual({ text: "", doubtful: false });
  });

  it("falls on a page that came out black", async () => {
    const page = { pixels: new Uint8Array(300 * 400), width: 300, height: 400 };
    expect(await recognisePage(page, engine)).toEqual({ text: "", doubtful: true });
  });

  it.each([4, 8])("falls on a page blurred by %i pixels, which has no black box", async (blur) => {
    const { text, doubtful } = await recognise(clause.clone().blur(blur).png());
    expect(text).not.toContain("[redacted]");
    expect(doubtful).toBe(true);
  });

  it("falls on a noisy page", async () => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const noisy = reshade(clause.clone(), (old) => (random() < 0.05 ? 255 - old : old));
    const { text, doubtful } = await recognise(noisy);
    expect(text).toContain("notice");
    expect(doubtful).toBe(true);
  });

  it("falls on a page with handwriting beside clean print", async () => {
    const loops = [60, 75, 90, 105, 120, 135].map(
      (x) => `${x + 25} 85 ${x - 10} 80 ${x + 15} 50 c`,
    );
    const { text, doubtful } = await recogniseDrawing(`${CLAUSE} 60 50 m ${loops.join(" ")} S`);
    expect(text).toContain(READ.text);
    expect(doubtful).toBe(true);
  });

  it("falls on struck words, but not on underlined ones", async () => {
    const line = (y: number) => recogniseDrawing(`${CLAUSE} 0.6 w 128 ${y} m 141 ${y} l S`);
    expect((await line(109.3)).doubtful).toBe(true);
    expect(await line(104)).toEqual(READ);
  });
});
