import type { EditorState } from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import { contentEnd } from "../../lines";
import { type Cell, cellAt, cellsOf } from "./cells";
import { isOpenedLine, type LineShape, shapeAt, shapeOf, takesCaret } from "./line-shape";

/** Somewhere that words are typed: a paragraph, a heading, a cell or a line of code. */
export interface Block extends TextRange {
  /** Its first line. */
  shape: LineShape;
  cell?: Cell;
}

/** The block at a position, or the nearest one when that is between blocks. */
export function blockAt(state: EditorState, pos: number): Block {
  const shape = shapeAt(state, pos);
  if (takesCaret(shape)) return blockOn(state, shape, pos);
  const nearest =
    blockBeyond(state, shape.line.number, -1) ?? blockBeyond(state, shape.line.number, 1);
  return nearest ?? { shape: { ...shape, kind: "code" }, from: shape.from, to: shape.to };
}

export function blockOn(state: EditorState, shape: LineShape, pos: number): Block {
  const cell = shape.kind === "row" ? cellAt(shape, pos) : undefined;
  // Spaces that were just typed at the end of a cell are not yet its padding.
  if (cell) return { shape, cell, from: cell.from, to: Math.max(cell.to, Math.min(pos, cell.end)) };

  const { leaf, kind } = shape;
  if (!leaf || kind === "code" || leaf.name.startsWith("ATX"))
    return { shape, from: shape.from, to: shape.to };

  const { doc } = state;
  const first = leaf.from < shape.line.from ? shapeAt(state, leaf.from) : shape;
  let last = doc.lineAt(leaf.to).number;
  if (kind === "heading") last -= 1;
  else if (isOpenedLine(doc, last + 1)) last += 1;
  return { shape: first, from: first.from, to: contentEnd(doc.line(last)) };
}

export function cellBlock(shape: LineShape, cell: Cell): Block {
  return { shape, cell, from: cell.from, to: cell.to };
}

export function blockBeside(state: EditorState, block: Block, step: 1 | -1): Block | undefined {
  const cell = block.cell && cellsOf(block.shape)[block.cell.column + step];
  if (cell) return cellBlock(block.shape, cell);
  return blockBeyond(state, state.doc.lineAt(step > 0 ? block.to : block.from).number, step);
}

/** The nearest block above or below a line. */
export function blockBeyond(state: EditorState, line: number, step: 1 | -1): Block | undefined {
  for (let number = line + step; number >= 1 && number <= state.doc.lines; number += step) {
    const shape = shapeOf(state, state.doc.line(number));
    if (!takesCaret(shape)) continue;
    const cell = shape.kind === "row" ? cellsOf(shape).at(step > 0 ? 0 : -1) : undefined;
    return cell ? cellBlock(shape, cell) : blockOn(state, shape, shape.from);
  }
  return undefined;
}

/** The blocks that a range covers. One that it only reaches the start of does not count. */
export function blocksIn(state: EditorState, { from, to }: TextRange): Block[] {
  const blocks = [];
  let block: Block | undefined = blockAt(state, from);
  do {
    blocks.push(block);
    block = block.to < to ? blockBeside(state, block, 1) : undefined;
  } while (block && (block.from < to || block.to === to));
  return blocks;
}

/** With any marks that close it, such as a heading's underline. */
export function endOfLines(state: EditorState, { shape, to }: Block): number {
  return contentEnd(state.doc.lineAt(Math.max(to, shape.leaf?.to ?? to)));
}

export function isProse({ shape }: Block): boolean {
  return shape.kind === "text" || shape.kind === "heading";
}

export function isEmptyParagraph({ shape }: Block): boolean {
  return shape.kind === "text" && !shape.leaf && !shape.marker;
}
