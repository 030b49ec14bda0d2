import sharp from "sharp";
import { cleanPaper } from "./clean-paper";
import { type RecognitionOptions, startEngine } from "./engine";
import { openScan } from "./open-scan";
import { toRaster } from "./raster";
import { poseOf } from "./upright";

/** About 200 dpi for a letter-size page, at which small print can be checked. */
const LONGEST_SIDE = 2200;

/**
 * A JPEG of one page, turned upright and otherwise as it was scanned. English data tells which way
 * up most pages are; give the languages for those in another script.
 */
export async function pagePicture(
  bytes: Uint8Array,
  page: number,
  options: RecognitionOptions = { languages: ["eng"] },
): Promise<Uint8Array> {
  const scan = await openScan(bytes);
  const picture = await scan.draw(page).finally(() => scan.close());
  const { paper } = await cleanPaper(await toRaster(picture.clone()));
  const engine = await startEngine(options);
  const { turn } = await poseOf(paper, engine).finally(() => engine.stop());

  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  return sharp(data, { raw: { width, height, channels } })
    .rotate(Math.round(turn / 90) * 90)
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
    .jpeg()
    .toBuffer();
}
