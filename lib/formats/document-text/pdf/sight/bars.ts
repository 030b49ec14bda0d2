// Black bars that are not simply a shape over some words.
import { BLACK } from "../../docx/colours";
import { across, along, type Area, type Ink, type Letter, pointOn } from "../drawing/drawing";
import {
  type Box,
  boxAround,
  cornersOf,
  indexed,
  type Point,
  regionInside,
} from "../drawing/geometry";
import type { SeenLetter } from "./seen-letter";
import { isBlack, isOpaque } from "./visibility";

export const BLACK_PAINT: Ink = { colour: BLACK, opacity: 1, blend: "normal" };

const FULL_BLOCK = "\u2588";
// As shares of the size of the type beside the bar. A square bullet or a ticked box is smaller.
const THINNEST_BAR = 0.7;
const THICKEST_BAR = 1.8;
const SHORTEST_BAR = 1.5;
const FARTHEST_WORD = 1;
/** In points. */
const REACH = 12;

/** Block characters paint over whatever they are typed on, and over themselves. */
export function barsOf(letters: readonly Letter[]): Area[] {
  return letters
    .filter(({ text, clip }) => text === FULL_BLOCK && clip)
    .map(({ origin, direction: [dx, dy], width, size, ink, order }) => {
      const corners = cornersOf([0, -size / 5, width, size * 0.8], [dx, dy, -dy, dx, ...origin]);
      return { ...regionInside([corners]), ink, order: order + 0.5 };
    });
}

/**
 * A proper redaction removes the words and leaves a bar in their line. Each such bar becomes one
 * redacted letter, so that the sentence does not close up over the gap.
 */
export function emptyBars(areas: readonly Area[], letters: readonly SeenLetter[]): SeenLetter[] {
  const bars = areas.filter(
    (area) => isOpaque(area.ink) && isBlack(area.ink.colour) && isSolid(area),
  );
  if (bars.length === 0) return [];
  const index = indexed(letters.map((letter) => ({ ...boxAround([pointOn(letter)]), letter })));
  return bars.flatMap((bar) => {
    if (index.collides(bar)) return [];
    const near = index.search(boxAround(cornersOfBox(bar), REACH));
    return near.flatMap(({ letter }) => barBeside(letter, bar) ?? []).slice(0, 1);
  });
}

function barBeside(letter: SeenLetter, bar: Area): SeenLetter | undefined {
  const { direction, origin, size, width } = letter;
  const turned = cornersOfBox(bar).map(
    (at) => [along(at, direction), across(at, direction)] as const,
  );
  const { minX: start, maxX: end, minY: bottom, maxY: top } = boxAround(turned);
  const [at, middle] = [along(origin, direction), across(pointOn(letter), direction)];
  const thickness = (top - bottom) / size;
  const fits =
    letter.visibility === "seen" &&
    thickness >= THINNEST_BAR &&
    thickness <= THICKEST_BAR &&
    end - start >= size * SHORTEST_BAR &&
    Math.abs((top + bottom) / 2 - middle) < size / 3 &&
    Math.max(start - at - width, at - end) < size * FARTHEST_WORD;
  if (!fits) return undefined;
  return {
    ...letter,
    text: FULL_BLOCK,
    origin: [origin[0] + direction[0] * (start - at), origin[1] + direction[1] * (start - at)],
    width: end - start,
    visibility: "redacted",
    // It was never part of the line, any more than a form's value was.
    source: "field",
    strike: undefined,
    underline: undefined,
  };
}

/** A rectangle, unlike a frame or a logo, holds points near all its corners and its centre. */
function isSolid({ minX, minY, maxX, maxY, contains }: Area): boolean {
  const inset = cornersOf([minX + 1, minY + 1, maxX - 1, maxY - 1]);
  return inset.every(contains) && contains([(minX + maxX) / 2, (minY + maxY) / 2]);
}

function cornersOfBox({ minX, minY, maxX, maxY }: Box): Point[] {
  return cornersOf([minX, minY, maxX, maxY]);
}
