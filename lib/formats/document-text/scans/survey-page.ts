import { type Letter, pointOn } from "../pdf/drawing/drawing";
import {
  type Box as PageBox,
  boxAround,
  cornersOf,
  type Matrix,
  moved,
  type Point,
} from "../pdf/drawing/geometry";
import { joinSplitWords } from "../pdf/layout/split-words";
import { conventionOf, type Stretch, stretchesOf, writeMarked } from "../pdf/marked-text";
import { isNonsense } from "../pdf/nonsense";
import type { Pdf } from "../pdf/open-pdf";
import { readPage } from "../pdf/read-page";
import { Overlays } from "../pdf/sight/overlays";
import type { Box } from "./raster";

/** What a PDF's page holds besides its pixels. The boxes are on the page as it was drawn. */
export interface Survey {
  /** The text that other software recognised, with a box for every few of its letters. */
  layer?: { text: string; spots: Box[] };
  /** Of a page of real text: the pictures that are to be read, and the letters that are not. */
  beside?: { pictures: Box[]; letters: Box[] };
  /** The real text of a page that is taken for a scan, if it is set large, as on a cover. */
  title?: string;
}

// As shares of the type's size.
const SMALL_LETTERS = { foot: 0.08, top: 0.45 };
const ALL_LETTERS = { foot: -0.3, top: 1 };
const SPOT_WIDTH = 0.9;
/** In points. What is stamped on a scan is smaller. */
const SMALLEST_TITLE = 18;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** `pdf` is opened to be read, and `decoded` to be drawn. `width` is that of the drawing. */
export async function surveyPage(
  { pdf, decoded }: { pdf: Pdf; decoded: Pdf },
  number: number,
  width: number,
): Promise<Survey> {
  const layers = await pdf.getOptionalContentConfig();
  const overlays = new Overlays(layers, async () => decoded);
  const { page, lines, layer, pictures } = await readPage(pdf, overlays, number);
  const original = await pdf.getPage(number);
  const scale = width / original.getViewport({ scale: 1 }).width;
  const matrix = original.getViewport({ scale }).transform as unknown as Matrix;
  const runs = lines.flatMap((line) => line.runs.map(({ letters }) => letters));

  if (page.condition === "illustrated") {
    const seen = runs.flat().filter(({ visibility }) => visibility === "seen");
    return {
      beside: {
        pictures: pictures.map((picture) => drawn(cornersOfBox(picture), matrix)),
        letters: seen.map((letter) => drawn(outlineOf(letter, ALL_LETTERS), matrix)),
      },
    };
  }
  if (page.condition !== "layered") {
    const isLarge = runs
      .flat()
      .some(({ size, visibility }) => size >= SMALLEST_TITLE && visibility === "seen");
    const title = isLarge ? written(stretchesOf(lines)) : "";
    return isNonsense(title) ? {} : { title };
  }
  const text = written(page.stretches);
  const spots = runs
    .flatMap((run) =>
      inSpots(run.filter((one) => layer.has(one) && LETTER_OR_DIGIT.test(one.text))),
    )
    .map((spot) => spot.flatMap((letter) => outlineOf(letter, SMALL_LETTERS)));
  return { layer: { text, spots: spots.map((points) => drawn(points, matrix)) } };
}

function written(stretches: readonly Stretch[]): string {
  const marked = writeMarked(stretches, conventionOf(stretches), () => undefined);
  return joinSplitWords([marked])[0] ?? marked;
}

/** A word in pieces that are wide enough to hold some ink and some paper. */
function inSpots(word: readonly Letter[]): Letter[][] {
  const spots: Letter[][] = [];
  let spot: Letter[] = [];
  for (const letter of word) {
    spot.push(letter);
    if (spot.reduce((sum, { width }) => sum + width, 0) < letter.size * SPOT_WIDTH) continue;
    spots.push(spot);
    spot = [];
  }
  return spot.length === 0 ? spots : [...spots, word.slice(-Math.max(spot.length, 2))];
}

function outlineOf(letter: Letter, { foot, top }: typeof ALL_LETTERS): Point[] {
  const [alongX, alongY] = letter.direction;
  return [foot, top].flatMap((height) => {
    const [x, y] = pointOn(letter, height);
    return [-letter.width / 2, letter.width / 2].map((by): Point => [
      x + alongX * by,
      y + alongY * by,
    ]);
  });
}

function cornersOfBox({ minX, minY, maxX, maxY }: PageBox): Point[] {
  return cornersOf([minX, minY, maxX, maxY]);
}

function drawn(points: readonly Point[], matrix: Matrix): Box {
  const { minX, minY, maxX, maxY } = boxAround(points.map((point) => moved(point, matrix)));
  return { left: minX, top: minY, right: maxX, bottom: maxY };
}
