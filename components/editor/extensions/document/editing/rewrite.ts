import type { ChangeSet, EditorState, TransactionSpec } from "@codemirror/state";
import type { TextEdit } from "@/lib/core/skill-file";
import { smallestEdit } from "../../../state/smallest-edit";
import { withLineBreaksOf } from "../../lines";
import { type Block, blockAt } from "../reading/blocks";
import { isSpace, textOf } from "../reading/glyphs";
import { containerOf, continuationOf, headingLevelOf, isEmptyLine } from "../reading/line-shape";
import { type Piece, runsOf } from "../reading/runs";
import { spellingsOf, withoutSpansAt } from "./spellings";
import { writePieces } from "./write-pieces";

interface Rewritten {
  edit: TextEdit;
  /** The position before each piece, and after the last, once the edit is made. */
  carets: number[];
}

/**
 * The least change that makes a block show these pieces. Each way to spell them is tried on the
 * parser itself, so no character turns into a mark, and no mark into a character.
 */
export function rewrite(
  state: EditorState,
  block: Block,
  pieces: Piece[],
  fresh: Piece[] = [],
): Rewritten | undefined {
  const tried = new Set<string>();
  for (const spelling of spellingsOf(pieces, fresh)) {
    const rewritten = written(state, block, spelling);
    const key = JSON.stringify(rewritten.edit);
    if (!tried.has(key) && readsBack(state, block, rewritten, spelling)) return rewritten;
    tried.add(key);
  }
  return undefined;
}

/** A `rewrite` that always keeps the words, with the caret before the piece at `caret`. */
export function showPieces(
  state: EditorState,
  block: Block,
  pieces: Piece[],
  caret: number,
  fresh: Piece[] = [],
): TransactionSpec {
  const { edit, carets } =
    rewrite(state, block, pieces, fresh) ??
    rewrite(state, block, withoutSpansAt(pieces, caret)) ??
    written(state, block, pieces);
  return { changes: edit, selection: { anchor: carets[caret] ?? block.from } };
}

function written(state: EditorState, block: Block, pieces: Piece[]): Rewritten {
  const { text, carets } = writePieces(pieces);
  const { leaf } = block.shape;
  // An underline with nothing above it is no heading.
  if (text.trim() === "" && leaf?.name.startsWith("Setext")) {
    const insert = `${"#".repeat(headingLevelOf(block.shape))} `;
    const edit = { from: block.from, to: leaf.to, insert };
    return { edit, carets: carets.map(() => block.from + insert.length) };
  }
  const [before, after] = text.trim() === "" ? aroundNothing(state, block) : ["", ""];
  const edit = smallestEdit(state.sliceDoc(block.from, block.to), before + text + after);
  return {
    edit: { from: block.from + edit.from, to: block.from + edit.to, insert: edit.insert },
    carets: carets.map((caret) => block.from + before.length + caret),
  };
}

/** What keeps an emptied block in being: bars for a cell, and gaps for a paragraph. */
function aroundNothing(state: EditorState, { shape, cell, to }: Block): [string, string] {
  if (cell) return [cell.isOpened ? "" : "| ", cell.isClosed ? "" : " |"];
  if (shape.kind !== "text" || shape.marker) return ["", ""];
  const gapBeside = (number: number): string =>
    isEmptyLine(state.doc, number) ? "" : withLineBreaksOf(state, `\n${continuationOf(shape)}`);
  return [gapBeside(shape.line.number - 1), gapBeside(state.doc.lineAt(to).number + 1)];
}

function readsBack(
  state: EditorState,
  block: Block,
  { edit, carets }: Rewritten,
  pieces: Piece[],
): boolean {
  if (block.shape.kind === "code" || pieces.length === 0) return true;
  const { state: next, changes } = state.update({ changes: edit, filter: false });
  const read = blockAt(next, carets[0] ?? block.from);
  return (
    isSamePlace(block, read, changes) && appearanceOf(runsOf(next, read)) === appearanceOf(pieces)
  );
}

function isSamePlace(block: Block, read: Block, changes: ChangeSet): boolean {
  const [was, now] = [block.shape, read.shape];
  const itemEnd = containerOf(was, "ListItem")?.to ?? 0;
  const keepsLaterLines =
    !was.marker ||
    itemEnd <= block.to ||
    containerOf(now, "ListItem")?.to === changes.mapPos(itemEnd, 1);
  return (
    was.kind === now.kind &&
    block.cell?.column === read.cell?.column &&
    (!block.cell?.isClosed || read.cell?.isClosed === true) &&
    JSON.stringify(was.marker) === JSON.stringify(now.marker) &&
    keepsLaterLines
  );
}

/** Each character with its formatting. Spaces look the same whatever theirs is. */
function appearanceOf(pieces: Piece[]): string {
  return pieces
    .map((piece) => {
      if (piece.atom === "br") return "⏎";
      if (isSpace(piece)) return "";
      const kinds = [...new Set(piece.spans.map(({ kind }) => kind))].sort().join();
      const isDrawn = piece.atom === "entity" || piece.atom === "picture";
      const characters = [...textOf(piece).replace(/\s/g, "")];
      return characters.map((character) => `${character}${kinds}${isDrawn ? "*" : ""};`).join("");
    })
    .join("");
}
