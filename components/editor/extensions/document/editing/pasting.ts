import { EditorState } from "@codemirror/state";
import type { Placement } from "../../paste";
import { blockAt, blockBeside, blocksIn, isEmptyParagraph, isProse } from "../reading/blocks";
import { coversAll, spotAt } from "../reading/caret";
import { glyphsOf } from "../reading/glyphs";
import { containerOf, isFootnote } from "../reading/line-shape";
import { documentSyntax } from "../reading/syntax";
import { clearForTyping, deleteSelection } from "./deleting";
import { leaveList } from "./lists";
import { insertBlocks, newParagraph, paragraphAbove, paragraphBelow } from "./paragraphs";
import { pasteCells } from "./paste-cells";
import { asLines, asParagraphs, type Part } from "./paste-words";
import { inTurn, type Step } from "./steps";
import { setHeading } from "./styles";
import { typeText } from "./typing";

/** Each item is placed by an edit of its own, so more than this go in as they are, below. */
const MOST_TO_MERGE = 300;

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
  const { from, to } = state.selection.main;
  const { block: target, glyphs, index } = spotAt(state, from);
  const parts = partsOf(source);
  if (parts.length === 0) return asBlocks(source);
  if (target.cell) return parts.every(isInOneTable) ? asCells(source, parts) : asLines(parts);

  const isPlain = parts.every(isPlainParagraph);
  // A rule is no part, so it survives only if the source goes in whole.
  const hasRule = /^[ >]*(?:[-*_] *){3,}$/m.test(source);
  if (hasRule || parts.length > MOST_TO_MERGE) return asBlocks(source);
  if (isPlain && parts.length === 1) return asLines(parts);
  const isInItem = containerOf(target.shape, "ListItem") !== undefined;
  const isAllItems = parts.every(({ shape }) => shape.kind === "text" && shape.marker);
  const isMidParagraph = index > 0 && to < (glyphs.at(-1)?.to ?? 0) && target.shape.kind === "text";
  const joins = isInItem ? isPlain || isAllItems : isPlain && isMidParagraph;
  return joins ? asParagraphs(parts) : asBlocks(source);
}

function partsOf(source: string): Part[] {
  const state = EditorState.create({ doc: source, extensions: documentSyntax });
  return blocksIn(state, { from: 0, to: source.length })
    .filter((block) => !isEmptyParagraph(block))
    .map((block) => ({ ...block, pieces: () => glyphsOf(state, block) }));
}

function isInOneTable({ cell, shape }: Part, _index: number, [first]: Part[]): boolean {
  return cell !== undefined && shape.leaf?.from === first?.shape.leaf?.from;
}

/** A footnote's text is not one: it has to start a line of its own. */
function isPlainParagraph({ shape }: Part): boolean {
  return shape.kind === "text" && shape.containers.length === 0 && !isFootnote(shape);
}

function asCells(source: string, parts: Part[]): Step {
  const rows: string[][] = [];
  for (const { cell, from, to } of parts) {
    if (cell?.column === 0) rows.push([]);
    rows.at(-1)?.push(source.slice(from, to));
  }
  return inTurn(deleteSelection, pasteCells(rows));
}

/** Between the halves of the paragraph at the caret, or else below what the caret is in. */
function asBlocks(source: string): Step {
  // Such as is left where a section was cut.
  const dropEmptyStyle: Step = (state) => {
    const { shape, from, to } = blockAt(state, state.selection.main.head);
    if (to > from) return null;
    if (shape.kind === "heading") return setHeading(0)(state);
    return shape.marker && shape.containers.length === 2 ? leaveList(state) : null;
  };
  const makeRoom: Step = (state) => {
    const { block, glyphs, index } = spotAt(state, state.selection.main.head);
    if (!isProse(block) || block.shape.containers.length > 0 || index === glyphs.length)
      return null;
    const above: Step = (current) =>
      paragraphAbove(current, blockAt(current, current.selection.main.head));
    return (index === 0 ? above : inTurn(newParagraph, above))(state);
  };
  // After a table that ends the text, the caret needs a paragraph to be in.
  const leaveTable: Step = (state) => {
    const block = blockAt(state, state.selection.main.head);
    if (!block.cell) return null;
    const isLast = !blockBeside(state, block, 1);
    return isLast ? paragraphBelow(state, block) : { selection: { anchor: block.cell.to } };
  };
  return inTurn(deleteSelection, dropEmptyStyle, makeRoom, insertBlocks(source), leaveTable);
}
