import type { Sharp } from "sharp";
import { buildPdf } from "../../testing/build-pdf";
import { openPdfToDraw } from "../draw-pdf";
import { toPicture, toRaster } from "../raster";

/** Drawing operators for lines of 10-point text, the first at this many points from the corner. */
export function textAt(x: number, y: number, lines: readonly string[]): string {
  const shown = lines.map((line) => `(${line.replace(/[()]/g, "\\$&")}) Tj T*`);
  return `BT /F1 10 Tf 14 TL ${x} ${y} Td ${shown.join(" ")} ET `;
}

/**
 * A grey picture of the bottom left corner of a page, 360 by 160 points, since a whole page is slow
 * to recognise. The font is PDF.js's own, and so the same on every machine.
 */
export async function printCorner(content: string, dpi = 200): Promise<Sharp> {
  const scan = await openPdfToDraw(buildPdf([{ content }]), "page.pdf", dpi);
  const page = await scan.draw(1).finally(() => scan.close());
  const pixels = (points: number): number => Math.floor((points * dpi) / 72);
  const corner = { left: 0, top: pixels(792 - 160), width: pixels(360), height: pixels(160) };
  return toPicture(await toRaster(page.extract(corner)));
}
