import { type Blot, findBlots, INK, isLetterLike, letterSizeOf, longerSide, paint } from "./blots";
import { type Raster, toPicture, toRaster, WHITE, whiteRaster } from "./raster";

/** The paper's shade is taken in this many squares along the page's longer side. */
const SQUARES = 80;
/** A square that is darker than this share of the brightest is a black box, and not in shadow. */
const DEEPEST_SHADOW = 0.4;
/** More would turn what shows through from the back of the sheet into ink. */
const MOST_CONTRAST = 2;
/** Each removes more specks, and wears the letters more. */
const MOST_SMOOTHINGS = 3;

export interface CleanPaper {
  paper: Raster;
  /** Whether it had to be smoothed, which can take a decimal point with the specks. */
  wasSpeckled: boolean;
}

/** Dark ink on white paper, with no shadows or specks, and without the desk or the scanner's lid. */
export async function cleanPaper(page: Raster): Promise<CleanPaper> {
  let clean = await lightEvenly(page);
  if (isNegative(clean)) clean = await lightEvenly(await toRaster(toPicture(page).negate()));
  deepenInk(clean);

  let blots = findBlots(clean);
  let smoothings = 0;
  for (; smoothings < MOST_SMOOTHINGS && isSpeckled(clean, blots); smoothings++) {
    clean = await toRaster(toPicture(clean).median(3));
    blots = findBlots(clean);
  }
  eraseSurroundings(clean, blots);
  return { paper: clean, wasSpeckled: smoothings > 0 };
}

/** The engine would spend minutes on such a page, trying each speck as a letter. */
function isSpeckled({ pixels }: Raster, blots: readonly Blot[]): boolean {
  const specks = blots.filter((blot) => longerSide(blot) <= 3).length;
  return specks > pixels.length / 2000 && specks > 0.6 * blots.length;
}

async function lightEvenly(page: Raster): Promise<Raster> {
  const { width, height } = page;
  const squares = toPicture(paperShades(page));
  const even = await toRaster(squares.resize(width, height, { fit: "fill", kernel: "linear" }));
  for (let at = 0; at < even.pixels.length; at++) {
    even.pixels[at] = Math.min(
      WHITE,
      ((page.pixels[at] as number) * WHITE) / (even.pixels[at] as number),
    );
  }
  return even;
}

/** A pixel for each square, with the shade of the lightest thing in it. */
function paperShades({ pixels, width, height }: Raster): Raster {
  const side = Math.max(24, Math.ceil(Math.max(width, height) / SQUARES));
  const squares = whiteRaster(Math.ceil(width / side), Math.ceil(height / side));
  const shades = squares.pixels.fill(1);
  for (let y = 0; y < height; y += 2) {
    const row = Math.floor(y / side) * squares.width;
    for (let x = 0; x < width; x += 2) {
      const square = row + Math.floor(x / side);
      shades[square] = Math.max(shades[square] as number, pixels[y * width + x] as number);
    }
  }
  const darkest = Math.max(...shades) * DEEPEST_SHADOW;
  return { ...squares, pixels: shades.map((shade) => Math.max(shade, darkest)) };
}

export function isMostlyDark(page: Raster): boolean {
  return shadeAt(page, 0.6) < INK;
}

/** Light letters on a dark ground, as in a screenshot or on microfilm. */
function isNegative(page: Raster): boolean {
  if (!isMostlyDark(page)) return false;
  const lettersAmong = (blots: Blot[]): number => {
    const letterSize = letterSizeOf(blots, page);
    return blots.filter((blot) => isLetterLike(blot, letterSize)).length;
  };
  return lettersAmong(findBlots(page, INK, WHITE + 1)) > lettersAmong(findBlots(page));
}

function deepenInk(page: Raster): void {
  const gain = Math.min(MOST_CONTRAST, WHITE / (WHITE - shadeAt(page, 0.001)));
  if (gain === 1) return;
  const { pixels } = page;
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = Math.max(0, WHITE - (WHITE - (pixels[at] as number)) * gain);
  }
}

/** The shade that this share of the page is at least as dark as. */
function shadeAt({ pixels }: Raster, share: number): number {
  const counts = new Uint32Array(WHITE + 1);
  for (let at = 0; at < pixels.length; at++) (counts[pixels[at] as number] as number)++;
  let left = pixels.length * share;
  return counts.findIndex((count) => (left -= count) <= 0);
}

function eraseSurroundings(page: Raster, blots: readonly Blot[]): void {
  const { width, height } = page;
  for (const blot of blots) {
    const atEdge =
      blot.left === 0 || blot.top === 0 || blot.right === width || blot.bottom === height;
    if (atEdge && longerSide(blot) > Math.max(width, height) / 3) paint(page, blot, WHITE, 2);
  }
}
