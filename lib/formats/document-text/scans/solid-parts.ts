import { type Blot, findBlots, INK } from "./blots";
import { type Raster, whiteRaster } from "./raster";

/**
 * The ink that a rectangle of this size fits into, without whatever else touches it. A thin
 * rectangle finds rules, and a thick one finds black boxes.
 */
export function solidParts(page: Raster, leastWidth: number, leastHeight: number): Blot[] {
  const { pixels, width, height } = page;
  const solid = whiteRaster(width, height);
  const rows = Math.ceil(leastHeight);
  /** For each column, the last row that had a wide run of ink there, and how many did in turn. */
  const [lastRows, depths] = [new Int32Array(width), new Int32Array(width)];
  for (let y = 0; y < height; y++) {
    for (let start = 0, end = 0; start < width; start = ++end) {
      while (end < width && (pixels[y * width + end] as number) < INK) end++;
      if (end - start < leastWidth) continue;
      for (let x = start; x < end; x++) {
        const depth = lastRows[x] === y - 1 ? (depths[x] as number) + 1 : 1;
        lastRows[x] = y;
        depths[x] = depth;
        if (depth < rows) continue;
        const unpainted = depth === rows ? rows : 1;
        for (let up = 0; up < unpainted; up++) solid.pixels[(y - up) * width + x] = 0;
      }
    }
  }
  return findBlots(solid);
}
