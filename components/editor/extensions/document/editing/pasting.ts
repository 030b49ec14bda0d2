import { EditorState } from "@codemirror/state";
import type { Placement } from "../../paste";
import { markerText } from "../drawing/widgets";
import { type Block, blockAt, blocksIn, isEmptyParagraph, isProse } from "../reading/blocks";
import { coversAll, spotAt } from "../reading/caret";
import { columnCountOf, rowBeside } from "../reading/cells";
import { charactersOf, glyphsOf } from "../reading/glyphs";
import { containerOf } from "../reading/line-shape";
import type { Piece } from "../reading/runs";
import { documentSyntax, isList } from "../reading/syntax";
import { clearForTyping, deleteSelection } from "./deleting";
import { lineBreakIn } from "./fitting";
import { indentItems, outdentItems } from "./lists";
import { insertBlocks, newParagraph, paragraphAbove } from "./paragraphs";
import { inTurn, type Step } from "./steps";
import { addColumn, addRow, goToCell } from "./tables";
import { insertPieces, typeText } from "./typing";

/** Each item or cell is placed by an edit of its own, so more than this go in as they are, below. */
const MOST_TO_MERGE = 300;

/** A block of what was pasted. */
interface Part extends Block {
  pieces: Piece[];
}

/** Pastes as Word does: cells fill cells, items join a list, and nothing ever breaks a table. */
export const intoDocument: Placement =
  ({ text, markdown }) =>
  (state) => {
    const { main } = state.selection;
    const isCode = blockAt(state, main.from).shape.kind === "code" && !coversAll(state, main);
    if (isCode) return typeText(text)(state);
    // Plain text of several lines may be markdown, as an assistant's Copy button gives it.
    const source = markdown ?? text.replace(/^\n+|\n+$/g, "");
    if (markdown === null && !source.includes("\n")) return typeText(source)(state);
    return inTurn(clearForTyping, (cleared) => placed(source, cleared)(cleared))(state);
  };

function placed(source: string, state: EditorState): Step {
  const target = blockAt(state, state.selection.main.from);
  const parts = partsOf(source);
  const [first] = parts;
  if (!first || parts.length > MOST_TO_MERGE) return asBlocks(source);

  if (target.cell) return parts.every(({ cell }) => cell) ? asCells(parts) : asLines(parts);
  const isPhrase = parts.length === 1 && !source.includes("\n") && first.shape.kind === "text";
  if (isPhrase && first.shape.containers.length === 0) return asLines(parts);
  const isInItem = containerOf(target.shape, "ListItem") !== undefined;
  return isInItem && parts.every(({ shape }) => shape.kind === "text")
    ? asItems(parts)
    : asBlocks(source);
}

function partsOf(source: string): Part[] {
  const state = EditorState.create({ doc: source, extensions: documentSyntax });
  return blocksIn(state, { from: 0, to: source.length })
    .filter((block) => !isEmptyParagraph(block))
    .map((block) => ({ ...block, pieces: glyphsOf(state, block) }));
}

function withBreaksOf(block: Block, pieces: Piece[]): Piece[] {
  return pieces.map((piece) =>
    piece.atom === "newline" || piece.atom === "br" ? lineBreakIn(block) : piece,
  );
}

/** Within one paragraph or cell, where an item's number can only be words. */
function asLines(parts: Part[]): Step {
  const plain = (words: string): Piece[] =>
    charactersOf(words).map((source) => ({ source, spans: [] }));
  return insertPieces((block) =>
    parts.flatMap(({ shape, pieces }, index) => [
      ...(index > 0 ? [lineBreakIn(block)] : []),
      ...(shape.marker ? plain(`${markerText(shape.marker, 0)} `) : []),
      ...withBreaksOf(block, pieces),
    ]),
  );
}

/** Over the cells from here to the right and down. The table grows to hold them. */
function asCells(parts: Part[]): Step {
  const caretBlock = (state: EditorState): Block => blockAt(state, state.selection.main.from);
  return (state) => {
    const left = caretBlock(state).cell?.column ?? 0;
    const toCell =
      (column: number, isNextRow: boolean): Step =>
      (current) => {
        const { shape } = caretBlock(current);
        const below = isNextRow ? rowBeside(current, shape, 1) : shape;
        if (!below) return inTurn(addRow(1), toCell(column, false))(current);
        if (column >= columnCountOf(current, shape)) return addColumn(1)(current);
        return goToCell(below.line.number, column, true)(current);
      };
    const steps = parts.flatMap(({ cell, pieces }, index) => [
      toCell(left + (cell?.column ?? 0), index > 0 && cell?.column === 0),
      deleteSelection,
      insertPieces((block) => withBreaksOf(block, pieces)),
    ]);
    return inTurn(...steps)(state);
  };
}

/** As further items of the list, which numbers them. They keep their depth below the first. */
function asItems(parts: Part[]): Step {
  const depthOf = ({ shape }: Part): number => shape.containers.filter(isList).length;
  const top = depthOf(parts[0] as Part);
  let depth = 0;
  const steps = parts.flatMap((part, index) => {
    const shift = Math.min(1, Math.max(0, depthOf(part) - top) - depth);
    depth += shift;
    return [
      ...(index > 0 ? [newParagraph] : []),
      ...Array<Step>(Math.abs(shift)).fill(shift > 0 ? indentItems : outdentItems),
      insertPieces((block) => withBreaksOf(block, part.pieces)),
    ];
  });
  return inTurn(...steps);
}

/** Between the halves of the paragraph at the caret, or else below what the caret is in. */
function asBlocks(source: string): Step {
  const makeRoom: Step = (state) => {
    const { block, glyphs, index } = spotAt(state, state.selection.main.head);
    if (!isProse(block) || block.shape.containers.length > 0 || index === glyphs.length)
      return null;
    const above: Step = (current) =>
      paragraphAbove(current, blockAt(current, current.selection.main.head));
    return (index === 0 ? above : inTurn(newParagraph, above))(state);
  };
  // After a table, the caret needs a paragraph to be in.
  const blocks = source.endsWith("|") ? `${source}\n\n` : source;
  return inTurn(deleteSelection, makeRoom, insertBlocks(blocks));
}
