import type { EditorState } from "@codemirror/state";
import { markerText } from "../drawing/widgets";
import { type Block, blockAt } from "../reading/blocks";
import { positionOf, spotAt } from "../reading/caret";
import { charactersOf } from "../reading/glyphs";
import { type Marker, shapeAt } from "../reading/line-shape";
import { numberingOf } from "../reading/numbering";
import type { Piece } from "../reading/runs";
import { isList } from "../reading/syntax";
import { deleteSelection } from "./deleting";
import { setNextEmphasis } from "./emphasis";
import { lineBreakIn } from "./fitting";
import { indentItems, outdentItems } from "./lists";
import { newParagraph } from "./paragraphs";
import { inTurn, keepingSelection, type Step } from "./steps";
import { insertPieces, typeText } from "./typing";

/** A block of what was pasted. */
export interface Part extends Block {
  pieces: () => Piece[];
}

/** A line that was merely wrapped stays so, where the block can hold one. */
function withBreaksOf(block: Block, pieces: Piece[]): Piece[] {
  const lineBreak = lineBreakIn(block);
  const wrap = { ...lineBreak, source: lineBreak.source.replace(/^ {2}/, "") };
  return pieces.map((piece) => {
    if (piece.atom !== "newline" && piece.atom !== "br") return piece;
    return { ...(piece.source.startsWith("\n") ? wrap : lineBreak), spans: piece.spans };
  });
}

/** Unlike typed words, pasted ones do not take on the bold or italics around them. */
function asTheyLook(make: (block: Block) => Piece[]): Step {
  return inTurn(() => ({ effects: setNextEmphasis.of([]) }), insertPieces(make));
}

/** Within one paragraph or cell, where an item's number can only be words. */
export function asLines(parts: Part[]): Step {
  const plain = (words: string): Piece[] =>
    charactersOf(words).map((source) => ({ source, spans: [] }));
  return asTheyLook((block) =>
    parts.flatMap(({ shape, pieces }, index) => [
      ...(index > 0 ? [lineBreakIn(block)] : []),
      ...(shape.marker ? plain(`${markerText(shape.marker, 0)} `) : []),
      ...withBreaksOf(block, pieces()),
    ]),
  );
}

/**
 * As if typed, so the first and last join the words around the caret, and a list numbers them.
 * Items keep their depth below the first.
 */
export function asParagraphs(parts: Part[]): Step {
  const depthOf = ({ shape }: Part): number => shape.containers.filter(isList).length;
  const top = depthOf(parts[0] as Part);
  let depth = 0;
  const steps = parts.flatMap((part, index) => {
    const { marker } = part.shape;
    const shift = Math.min(1, Math.max(0, depthOf(part) - top) - depth);
    depth += shift;
    return [
      ...(index > 0 ? [newParagraph] : []),
      ...Array<Step>(Math.abs(shift)).fill(shift > 0 ? indentItems : outdentItems),
      ...(index > 0 && depth === 0 && marker ? [outToLevelOf(marker, parts[0]?.shape.marker)] : []),
      ...(shift > 0 && marker ? [startLevelWith(marker)] : []),
      asTheyLook((block) => withBreaksOf(block, part.pieces())),
    ];
  });
  return inTurn(deleteSelection, keepingNextSpace(inTurn(...steps)));
}

/** What the numbers of one level have in common: 1.2 and 3.1 look alike, but (a) and (i) do not. */
function lookOf({ number }: Marker): string | undefined {
  if (!number) return undefined;
  const { before, style, after } = numberingOf(number);
  return before.replace(/\d+/g, "1") + style + after;
}

/** The look of the item at the caret, and then of each that it is under. */
function looksAtCaret(state: EditorState): (string | undefined)[] {
  return blockAt(state, state.selection.main.head)
    .shape.containers.flatMap((node) => node.getChild("ListMark") ?? [])
    .map(({ from }) => shapeAt(state, from).marker)
    .map((marker) => marker && lookOf(marker));
}

/** A copy that began deep in a list and came out of it has lost its depths, but not its numbers. */
function outToLevelOf(marker: Marker, first: Marker | undefined): Step {
  return (state) => {
    const look = lookOf(marker);
    if (!look || !first || look === lookOf(first)) return null;
    const levels = Math.max(0, looksAtCaret(state).indexOf(look));
    return inTurn(...Array<Step>(levels).fill(outdentItems))(state);
  };
}

/** A level keeps its own style, unless its numbers repeat its parent's, or look just like them. */
function startLevelWith(marker: Marker): Step {
  const { mark, number, box } = marker;
  return (state) => {
    const { shape } = blockAt(state, state.selection.main.head);
    const isMisleading =
      number && (/\d[.(]./.test(number) || looksAtCaret(state)[1] === lookOf(marker));
    if (!shape.marker || isMisleading) return null;
    const insert = `${[...new Set([mark, number ?? box])].filter(Boolean).join(" ")} `;
    return keepingSelection(state, { from: shape.marker.from, to: shape.inside, insert });
  };
}

/** Enter drops a space after the caret, which is needed again once words are put before it. */
function keepingNextSpace(step: Step): Step {
  const isBeforeSpace = (state: EditorState): boolean => {
    const { glyphs, index } = spotAt(state, state.selection.main.head);
    return glyphs[index]?.source === " ";
  };
  const stepBack: Step = (state) => {
    const spot = spotAt(state, state.selection.main.head);
    return { selection: { anchor: positionOf({ ...spot, index: spot.index - 1 }) } };
  };
  const restore: Step = (state) =>
    isBeforeSpace(state) ? null : inTurn(typeText(" "), stepBack)(state);
  return (state) => (isBeforeSpace(state) ? inTurn(step, restore) : step)(state);
}
