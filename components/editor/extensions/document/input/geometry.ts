import { EditorSelection, type SelectionRange } from "@codemirror/state";
import type { EditorView, Rect } from "@codemirror/view";
import type { Block } from "../reading/blocks";
import { positionOf } from "../reading/caret";
import { glyphsOf } from "../reading/glyphs";

/** More than fit on a row of the screen. */
const GLYPHS_IN_A_ROW = 300;

/** Beyond any edge of the screen. */
export const FAR = 1e6;

interface Point {
  x: number;
  /** Infinite for the block's first or last row. */
  y: number;
}

/**
 * The caret in a block that is nearest to a point. CodeMirror's own search takes a line to flow
 * from left to right and then down, which cells that stand side by side do not.
 */
export function caretNear(view: EditorView, block: Block, { x, y }: Point): SelectionRange {
  const glyphs = glyphsOf(view.state, block);
  const first = y === Infinity ? Math.max(0, glyphs.length - GLYPHS_IN_A_ROW) : 0;
  const last = y === -Infinity ? Math.min(glyphs.length, GLYPHS_IN_A_ROW) : glyphs.length;

  const places = [];
  for (let index = first; index <= last; index += 1) {
    const [before, after] = [glyphs[index - 1], glyphs[index]];
    const isAtEnd = before && !after && before.atom !== "br" && before.atom !== "newline";
    const rect = isAtEnd
      ? view.coordsAtPos(before.to, -1)
      : view.coordsAtPos(after?.from ?? block.to, 1);
    if (rect) places.push({ index, rect, side: isAtEnd ? -1 : 1 });
  }
  const height = Math.max(-FAR, Math.min(FAR, y));
  const row = nearest(places, ({ rect }) => middleOf(rect) - height)?.rect;
  const onRow = places.filter(({ rect }) => row && isSameRow(rect, row));
  const place = nearest(onRow, ({ rect }) => rect.left - x);
  const index = place?.index ?? (y === Infinity ? last : first);
  return EditorSelection.cursor(positionOf({ block, glyphs, index }), place?.side);
}

export function middleOf({ top, bottom }: Rect): number {
  return (top + bottom) / 2;
}

/** Chips and code on one row differ a little in height. */
export function isSameRow(one: Rect, other: Rect): boolean {
  return middleOf(one) > other.top && middleOf(one) < other.bottom;
}

function nearest<Place>(places: Place[], offset: (place: Place) => number): Place | undefined {
  return places.toSorted((one, other) => Math.abs(offset(one)) - Math.abs(offset(other)))[0];
}
