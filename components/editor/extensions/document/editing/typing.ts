import type { EditorState } from "@codemirror/state";
import { withLineBreaksOf } from "../../lines";
import { type Block, blockAt } from "../reading/blocks";
import { coversAll, spotAt } from "../reading/caret";
import {
  charactersOf,
  emphasisOf,
  indexAt,
  isEmphasis,
  isSpace,
  spanOfKind,
  textOf,
} from "../reading/glyphs";
import { isFootnote, shapeAt } from "../reading/line-shape";
import type { Piece, Span } from "../reading/runs";
import { clearForTyping } from "./deleting";
import { modelAt, newSpan, nextEmphasis, setNextEmphasis } from "./emphasis";
import { fittedTo, lineBreakIn } from "./fitting";
import { showPieces } from "./rewrite";
import { inTurn, type Step } from "./steps";

const ORDINARY = /^[\p{L}\p{N} .,'’"“”:?]*$/u;

/** True of most keystrokes: the text can go in as it is, and no mark is near enough to matter. */
export function isPlainTyping(state: EditorState, text: string): boolean {
  const { head, empty } = state.selection.main;
  if (!empty || state.field(nextEmphasis)) return false;
  const line = state.doc.lineAt(head);
  const before = state.sliceDoc(Math.max(line.from, head - 40), head);
  const after = state.sliceDoc(head, Math.min(line.to, head + 1));
  // The first word of a line may yet turn out to be a number or a bullet.
  const isPastFirstWord = /[\p{L}\p{N}]{2}[,;:]? /u.test(before + text);
  const around = before.slice(-1) + text + after;
  const extendsWord = /^\p{L}{2}\s?$/u.test(around) && /\p{L}$/u.test(before) && text.trim() !== "";
  return (isPastFirstWord || extendsWord) && ORDINARY.test(around);
}

/** Puts these characters in place of the selection. They stay what they are, whatever they are. */
export function typeText(text: string): Step {
  return insertPieces((block) =>
    charactersOf(text.replace(/\r\n?/g, "\n")).map((source) => {
      if (source === "\n") return lineBreakIn(block);
      return { source, spans: [] };
    }),
  );
}

/** Puts pieces in place of the selection, formatted as the text there is. */
export function insertPieces(make: (block: Block) => Piece[]): Step {
  const withinBlock: Step = (state) => {
    const { from, to } = state.selection.main;
    const spot = spotAt(state, from, blockAt(state, to));
    const { block, glyphs, index } = spot;
    const end = indexAt(glyphs, to);
    const model = end > index ? glyphs[index] : modelAt(spot);
    const kinds = state.field(nextEmphasis) ?? emphasisOf(model);

    const before: Piece[] = glyphs.slice(0, index);
    const after = glyphs.slice(end);
    // Typing carries on a link or code only from within it.
    const [left, right] = end > index ? [model, glyphs[end - 1]] : [before.at(-1), after[0]];
    const kept =
      left?.spans.filter((span) => !isEmphasis(span) && right?.spans.includes(span)) ?? [];
    const emphasis = kinds.map((kind) => spanOfKind(model, kind) ?? resumed(before, newSpan(kind)));
    const spans = block.shape.kind === "code" ? [] : [...emphasis, ...kept];

    const fresh = fittedTo(block, make(block)).map((piece) => {
      const isLink = spanOfKind(piece, "link");
      const around = isLink ? emphasis : spans;
      const own = piece.spans.filter(({ kind }) => !around.some((span) => span.kind === kind));
      return { ...piece, spans: [...around, ...own] };
    });
    const pieces = [
      ...(after.length === 0 ? reconsidered(block, before) : before),
      ...fresh,
      ...after,
    ];
    const last = fresh.at(-1);
    // A closing space or bracket may have had to go outside the bold, which is still on.
    const isUnsettled = !last || !/[\p{L}\p{N}]$/u.test(last.source);
    return {
      ...showPieces(state, block, pieces, index + fresh.length, fresh),
      effects: isUnsettled && kinds.length > 0 ? setNextEmphasis.of(kinds) : [],
    };
  };
  return inTurn(clearForTyping, pastNoteNumber, withinBlock);
}

/** Words in front of a footnote's number would make it an ordinary paragraph. */
const pastNoteNumber: Step = (state) => {
  const { head, empty } = state.selection.main;
  const shape = shapeAt(state, head);
  if (!empty || head > shape.from || !isFootnote(shape)) return null;
  return { selection: { anchor: head + shape.line.text.search(/(?<=\]: *)(?! )/) } };
};

/** Bold that stopped short of a space takes the space in again, rather than starting anew. */
function resumed(before: Piece[], span: Span): Span {
  const last = before.findLastIndex((piece) => !isSpace(piece) || piece.atom !== undefined);
  const earlier = spanOfKind(before[last], span.kind);
  if (!earlier) return span;
  before.forEach((piece, index) => {
    if (index > last) before[index] = { ...piece, spans: [earlier, ...piece.spans] };
  });
  return earlier;
}

/** A lone "-" or "1." has to be escaped, but not once it has become "-5" or "1.5". */
function reconsidered(block: Block, start: Piece[]): Piece[] {
  if (block.cell || !/^(?:\d+[.)]|[-+*#]+)$/.test(start.map(textOf).join(""))) return start;
  return start.map((piece) => ({ source: textOf(piece), spans: piece.spans }));
}

/** Text that arrives whole, from dictation or another program, is taken as a paste would be. */
export function insertText(text: string): Step {
  return (state) => {
    const { main } = state.selection;
    if (charactersOf(text).length > 1 && coversAll(state, main)) {
      const changes = { from: 0, to: state.doc.length, insert: text };
      return { changes, selection: { anchor: text.length } };
    }
    if (!text.includes("\n") || blockAt(state, main.from).cell) return typeText(text)(state);
    const insert: Step = (cleared) => cleared.replaceSelection(withLineBreaksOf(cleared, text));
    return inTurn(clearForTyping, insert)(state);
  };
}
