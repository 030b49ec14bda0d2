import sharp, { type Sharp } from "sharp";
import { refusal } from "../refusals";
import type { Scan } from "./open-scan";

/** Above a phone's 108 megapixels, and an A3 sheet at 600 dpi. */
const MOST_PIXELS = 150e6;
const LONGEST_SIDE = 30_000;
/** A larger picture is scaled down to this, which leaves a letter-size page over 400 dpi. */
const WORKING_PIXELS = 16e6;

export async function openPicture(bytes: Uint8Array, fileName: string): Promise<Scan> {
  const damaged = (): never => {
    throw refusal("damaged", fileName);
  };
  // Cameras and scanners write harmless oddities, at which the default would stop.
  const decode = (page: number): Sharp =>
    sharp(bytes, { page: page - 1, failOn: "error", limitInputPixels: false });
  const { pages = 1 } = await decode(1).metadata().catch(damaged);

  async function draw(page: number): Promise<Sharp> {
    const {
      width,
      height,
      orientation = 1,
      autoOrient,
    } = await decode(page).metadata().catch(damaged);
    if (width * height > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE) {
      throw refusal("tooManyPixels", fileName);
    }
    const tallness = await pixelTallness(decode(page)).catch(damaged);
    const stretch = orientation > 4 ? 1 / tallness : tallness;
    const wide = autoOrient.width * Math.max(1, 1 / stretch);
    const high = autoOrient.height * Math.max(1, stretch);
    const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (wide * high)));
    return decode(page)
      .autoOrient()
      .flatten({ background: "white" })
      .resize(Math.ceil(wide * scale), Math.ceil(high * scale), { fit: "fill" });
  }
  return { pages, draw, close: async () => undefined };
}

/**
 * A fax's pixels are twice as tall as they are wide. Sharp reports only the resolution across, but
 * writes both into a PNG.
 */
async function pixelTallness(picture: Sharp): Promise<number> {
  const png = await picture.extract({ left: 0, top: 0, width: 1, height: 1 }).png().toBuffer();
  const resolutions = png.indexOf("pHYs") + "pHYs".length;
  const tallness = png.readUInt32BE(resolutions) / png.readUInt32BE(resolutions + 4);
  return tallness >= 1 / 4 && tallness <= 4 ? tallness : 1;
}
