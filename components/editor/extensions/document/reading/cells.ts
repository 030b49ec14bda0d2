import type { EditorState } from "@codemirror/state";
import { type LineShape, shapeOf } from "./line-shape";

export interface Cell {
  column: number;
  /** From its opening bar up to its closing one. The outer bars of a row may be missing. */
  start: number;
  end: number;
  isOpened: boolean;
  isClosed: boolean;
  /** Its words, without the padding. */
  from: number;
  to: number;
}

export function cellsOf({ line, inside, to }: Pick<LineShape, "line" | "inside" | "to">): Cell[] {
  const row = line.text.slice(inside - line.from, to - line.from);
  const bars = [...row.matchAll(/\\.|\|/g)].filter(([bar]) => bar === "|").map((bar) => bar.index);
  const starts = row.trimStart().startsWith("|") ? bars : [0, ...bars];

  const cells = starts.map((start, column): Cell => {
    const end = starts[column + 1] ?? row.length;
    const text = row.slice(start, end);
    const opening = /^\| ?/.exec(text)?.[0].length ?? 0;
    return {
      column,
      start: inside + start,
      end: inside + end,
      isOpened: opening > 0,
      isClosed: end < row.length,
      from: inside + start + opening,
      to: inside + start + Math.max(opening, text.trimEnd().length),
    };
  });
  const last = cells.at(-1);
  return cells.length > 1 && last?.from === last?.to ? cells.slice(0, -1) : cells;
}

export function cellAt(row: LineShape, pos: number): Cell | undefined {
  const cells = cellsOf(row);
  return cells.find(({ end }) => pos <= end) ?? cells.at(-1);
}

/** The numbers of the first and last lines of the table that a row is in. */
export function tableLinesOf(
  { doc }: EditorState,
  row: LineShape,
): { first: number; last: number } {
  const { from, to } = row.leaf ?? row;
  return { first: doc.lineAt(from).number, last: doc.lineAt(to).number };
}

export function columnCountOf(state: EditorState, row: LineShape): number {
  return cellsOf(shapeOf(state, state.doc.line(tableLinesOf(state, row).first))).length;
}

/** The row above or below, past the line of dashes. */
export function rowBeside(state: EditorState, row: LineShape, step: 1 | -1): LineShape | undefined {
  const { first, last } = tableLinesOf(state, row);
  let number = row.line.number + step;
  if (number === first + 1) number += step;
  return number >= first && number <= last ? shapeOf(state, state.doc.line(number)) : undefined;
}
