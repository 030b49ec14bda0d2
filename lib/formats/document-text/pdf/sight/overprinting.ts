import { across, along } from "../drawing/drawing";
import type { SeenLetter } from "./seen-letter";

/** Of the letter's width, so that the second l of "all" is never taken for a copy of the first. */
const MOST_SHIFT_ALONG = 0.45;
/** Of its size. */
const MOST_SHIFT_ACROSS = 0.15;
const COMBINING = /^\p{M}/u;
/** Letters are filed by squares of this many points, and compared only with their neighbours. */
const SQUARE = 8;

/**
 * Some programs make bold or a shadow by printing twice, which would turn 15 into 1155. One copy
 * is kept, and it is one that can be seen if any can.
 */
export function withoutOverprinting(letters: readonly SeenLetter[]): SeenLetter[] {
  const kept: SeenLetter[] = [];
  const filed = new Map<number, number[]>();
  for (const letter of letters) {
    const squares = squaresNear(letter);
    let place: number | undefined;
    for (const square of squares)
      place ??= filed.get(square)?.find((at) => isCopy(letter, kept[at]));
    if (place === undefined) {
      const own = squares[0] ?? 0;
      if (canBeCopied(letter)) filed.set(own, filed.get(own)?.concat(kept.length) ?? [kept.length]);
      kept.push(letter);
    } else if (outranks(letter, kept[place])) {
      kept[place] = { ...letter, followsSpace: kept[place]?.followsSpace ?? false };
    }
  }
  return kept;
}

/** In a font that gives no widths, the letters of a word all fall on one spot. */
function canBeCopied({ width, text }: SeenLetter): boolean {
  return width > 0 || COMBINING.test(text);
}

/** Its own square first, and then the three that are nearest. */
function squaresNear({ origin, text }: SeenLetter): number[] {
  const [x, y] = [origin[0] / SQUARE, origin[1] / SQUARE];
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [sideways, upwards] = [x - column < 0.5 ? -1 : 1, y - row < 0.5 ? -1 : 1];
  const own = (text.charCodeAt(0) * 512 + row) * 512 + column;
  return [own, own + sideways, own + upwards * 512, own + upwards * 512 + sideways];
}

function isCopy(letter: SeenLetter, other: SeenLetter | undefined): boolean {
  if (other?.text !== letter.text) return false;
  const { origin, direction, width, size } = letter;
  const shift = [origin[0] - other.origin[0], origin[1] - other.origin[1]] as const;
  return (
    Math.abs(along(shift, direction)) <= Math.max(width, size / 10) * MOST_SHIFT_ALONG &&
    Math.abs(across(shift, direction)) <= size * MOST_SHIFT_ACROSS &&
    Math.abs(size - other.size) <= size / 10 &&
    along(other.direction, direction) > 0.99
  );
}

function outranks(letter: SeenLetter, other: SeenLetter | undefined): boolean {
  return letter.visibility !== "hidden" && other?.visibility !== "seen";
}
