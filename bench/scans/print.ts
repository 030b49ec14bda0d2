import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { openPdf } from "@/lib/formats/document-text/pdf/open-pdf";
import { openPdfToDraw } from "@/lib/formats/document-text/scans/draw-pdf";
import { toPicture, toRaster } from "@/lib/formats/document-text/scans/raster";

export interface Original {
  name: string;
  bytes: Buffer;
  page: number;
  /** What the PDF itself says is on the page. */
  text: string;
}

export interface Setting {
  dpi: number;
  /** Clockwise, in degrees. */
  turn: number;
}

/** Straight, askew, sideways, and sideways the other way and askew. */
export const SETTINGS: Setting[] = [0, 3, 90, 268].flatMap((turn) =>
  [200, 300].map((dpi) => ({ dpi, turn })),
);

export async function originalsIn(folder: string): Promise<Original[]> {
  const originals: Original[] = [];
  for (const name of (await readdir(folder)).sort()) {
    const bytes = await readFile(path.join(folder, name));
    const pdf = await openPdf(bytes, name, "read");
    for (let page = 1; page <= pdf.numPages; page++) {
      const { items } = await (await pdf.getPage(page)).getTextContent();
      const pieces = items.map((item) =>
        "str" in item ? item.str + (item.hasEOL ? "\n" : "") : "",
      );
      originals.push({ name, bytes, page, text: pieces.join("") });
    }
    await pdf.destroy();
  }
  return originals;
}

/** A grey JPEG of the page. */
export async function print(
  { name, bytes, page }: Original,
  { dpi, turn }: Setting,
): Promise<Buffer> {
  const scan = await openPdfToDraw(bytes, name, dpi);
  const grey = await scan
    .draw(page)
    .then(toRaster)
    .finally(() => scan.close());
  return toPicture(grey)
    .rotate(turn, { background: "white" })
    .toColourspace("b-w")
    .jpeg({ quality: 60 })
    .toBuffer();
}
