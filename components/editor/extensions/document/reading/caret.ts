import { EditorSelection, type EditorState, type SelectionRange } from "@codemirror/state";
import { type Block, blockAt, blockBeside, blockBeyond } from "./blocks";
import { glyphsOf, indexAt, isEmphasis } from "./glyphs";
import { shapeAt } from "./line-shape";
import type { Run } from "./runs";

/** A position as the reader sees it: before one of a block's glyphs, or after the last. */
export interface Spot {
  block: Block;
  glyphs: Run[];
  index: number;
}

export function spotAt(state: EditorState, pos: number, block = blockAt(state, pos)): Spot {
  const glyphs = glyphsOf(state, block);
  return { block, glyphs, index: indexAt(glyphs, pos) };
}

/**
 * Hidden marks put several positions at one spot. This is the one where typed text belongs: within
 * the bold or italics of the glyph beside it, but outside a link or code that ends there.
 */
export function positionOf({ block, glyphs, index }: Spot): number {
  const [before, after] = [glyphs[index - 1], glyphs[index]];
  if (before && (before.atom !== "newline" || !after)) {
    const ending = before.spans.find((span) => !isEmphasis(span) && !after?.spans.includes(span));
    return ending?.range?.to ?? before.to;
  }
  const opening = after?.spans.find((span) => !isEmphasis(span) && !before?.spans.includes(span));
  return opening?.range?.from ?? after?.from ?? block.from;
}

export function edgeOf(state: EditorState, block: Block, step: 1 | -1): number {
  return positionOf(spotAt(state, step > 0 ? block.to : block.from, block));
}

/** The nearest place where the caret can rest. Only typing takes it into a cell's padding. */
function restingPlace(state: EditorState, pos: number, inPadding = false): number {
  const block = blockAt(state, pos);
  const to = block.cell && !inPadding ? block.cell.to : block.to;
  // In front of a later line's indentation is on that line, not at the end of the one above.
  const onItsLine = block.from < pos && pos < to ? Math.max(pos, shapeAt(state, pos).from) : pos;
  return positionOf(spotAt(state, onItsLine, { ...block, to }));
}

export function restingRange(
  state: EditorState,
  range: SelectionRange,
  inPadding: boolean,
): SelectionRange {
  if (range.empty) {
    const pos = restingPlace(state, range.head, inPadding);
    return pos === range.head ? range : EditorSelection.cursor(pos, pos < range.head ? -1 : 1);
  }
  if (range.from === 0 && range.to === state.doc.length) return range;

  const from = restingPlace(state, range.from);
  const last = blockAt(state, range.to);
  // A triple click takes in the line break, which must not select the next item.
  const isBeforeMarks = range.to === last.shape.line.from && range.to < last.from;
  const above = isBeforeMarks ? blockBeside(state, last, -1) : undefined;
  const to = Math.max(from, above ? edgeOf(state, above, 1) : restingPlace(state, range.to));
  if (from === range.from && to === range.to) return range;
  return range.anchor < range.head
    ? EditorSelection.range(from, to)
    : EditorSelection.range(to, from);
}

/** Whether a range takes in all that can be seen of the document. */
export function coversAll(state: EditorState, { from, to }: SelectionRange): boolean {
  if (from === 0 && to === state.doc.length) return true;
  const first = blockBeyond(state, 0, 1);
  if (!first || from > edgeOf(state, first, -1) || to <= first.to) return false;
  const last = blockBeyond(state, state.doc.lines + 1, -1);
  return !last || to >= edgeOf(state, last, 1);
}
