import sharp, { type Sharp } from "sharp";

// Each picture is used once, so a cache would only hold memory. A page is not worth more threads.
sharp.cache(false);
sharp.concurrency(1);

export const WHITE = 255;

/** A grey picture, with a byte for each pixel, row by row. */
export interface Raster {
  pixels: Uint8Array;
  width: number;
  height: number;
}

/** In pixels. The right and bottom edges are just outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreX = (box: Box): number => (box.left + box.right) / 2;
export const centreY = (box: Box): number => (box.top + box.bottom) / 2;

export function holdsCentreOf(outer: Box, inner: Box): boolean {
  const [x, y] = [centreX(inner), centreY(inner)];
  return x >= outer.left && x < outer.right && y >= outer.top && y < outer.bottom;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function boxAround(boxes: readonly Box[]): Box {
  const around = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    around.left = Math.min(around.left, left);
    around.top = Math.min(around.top, top);
    around.right = Math.max(around.right, right);
    around.bottom = Math.max(around.bottom, bottom);
  }
  return around;
}

export function widen({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** The part of a box that lies on the raster, in whole pixels. */
export function clip(box: Box, { width, height }: Raster): Box {
  return {
    left: Math.max(0, Math.floor(box.left)),
    top: Math.max(0, Math.floor(box.top)),
    right: Math.min(width, Math.ceil(box.right)),
    bottom: Math.min(height, Math.ceil(box.bottom)),
  };
}

export function whiteRaster(width: number, height: number): Raster {
  return { pixels: new Uint8Array(width * height).fill(WHITE), width, height };
}

export function crop(raster: Raster, box: Box): Raster {
  const inside = clip(box, raster);
  const part = whiteRaster(widthOf(inside), heightOf(inside));
  for (let y = 0; y < part.height; y++) {
    const start = (inside.top + y) * raster.width + inside.left;
    part.pixels.set(raster.pixels.subarray(start, start + part.width), y * part.width);
  }
  return part;
}

export function toPicture({ pixels, width, height }: Raster): Sharp {
  return sharp(pixels, { raw: { width, height, channels: 1 } });
}

export async function toRaster(picture: Sharp): Promise<Raster> {
  const { data, info } = await picture
    .toColourspace("b-w")
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { pixels: data, width: info.width, height: info.height };
}

export function median(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
