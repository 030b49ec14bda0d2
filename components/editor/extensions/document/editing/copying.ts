import { EditorState } from "@codemirror/state";
import { type Block, blockAt, blocksIn, endOfLines, isProse } from "../reading/blocks";
import { coversAll } from "../reading/caret";
import { columnCountOf } from "../reading/cells";
import { glyphsOf, isSpace } from "../reading/glyphs";
import type { Piece } from "../reading/runs";
import { documentSyntax } from "../reading/syntax";
import { showPieces } from "./rewrite";
import { trimSpans, writePieces } from "./write-pieces";

export function selectedPieces(state: EditorState, block: Block): Piece[] {
  const { main } = state.selection;
  return glyphsOf(state, block).filter(({ from, to }) => from >= main.from && to <= main.to);
}

/**
 * The selection as markdown that stands alone. What lies wholly within it is copied byte for byte.
 * It is empty where the plain words say it all.
 */
export function selectedMarkdown(state: EditorState): string {
  const { main } = state.selection;
  if (coversAll(state, main)) return state.doc.toString().replace(/^[\r\n]+|[\r\n]+$/g, "");
  const blocks = blocksIn(state, main).filter(
    (block, index) => index > 0 || !isProse(block) || selectedPieces(state, block).length > 0,
  );
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (!first || !last) return "";
  const takesLineBreak = isProse(first) && (main.from < first.from || main.to > first.to);
  if (first === last && !takesLineBreak)
    return first.shape.kind === "code" ? "" : asPhrase(selectedPieces(state, first));

  const [head, tail] = [first, last].map((end) => {
    const together = blocks.filter((block) => startOf(state, block) === startOf(state, end));
    return partOf(state, end, together);
  }) as [string, string];
  if (startOf(state, first) === startOf(state, last)) return unindented(head);
  return unindented(head + state.sliceDoc(endOfLines(state, first), startOf(state, last)) + tail);
}

function startOf({ doc }: EditorState, { shape, from }: Block): number {
  return doc.lineAt(shape.leaf?.from ?? from).from;
}

function asPhrase(pieces: Piece[]): string {
  if (pieces.every(isSpace)) return "";
  const blank = EditorState.create({ extensions: documentSyntax });
  const unnested = pieces.map((piece) =>
    piece.atom === "newline" ? { ...piece, source: piece.source.replace(/\n.*/, "\n") } : piece,
  );
  return blank.update(showPieces(blank, blockAt(blank, 0), unnested, 0)).newDoc.toString();
}

/** What is selected of the paragraph, table or code at one end of the selection. */
function partOf(state: EditorState, end: Block, blocks: Block[]): string {
  const lines = { from: startOf(state, end), to: endOfLines(state, end) };
  const isWhole = blocksIn(state, end.shape.leaf ?? end)
    .filter((block) => startOf(state, block) === lines.from)
    .every((block) => isSelected(state, block));
  if (isWhole) return state.sliceDoc(lines.from, lines.to);
  if (end.cell) return asTable(state, blocks);
  if (end.shape.kind === "code") {
    const mark = end.shape.leaf?.getChild("CodeMark");
    const fence = mark ? state.sliceDoc(mark.from, mark.to) : "```";
    const code = blocks.map((block) => writePieces(selectedPieces(state, block)).text);
    return [fence, ...code, fence].join("\n");
  }
  const changes = state.changes(showPieces(state, end, selectedPieces(state, end), 0).changes);
  return changes.apply(state.doc).sliceString(lines.from, changes.mapPos(lines.to, 1));
}

function isSelected(state: EditorState, block: Block): boolean {
  const { main } = state.selection;
  if (block.to < main.from || block.from > main.to) return false;
  return selectedPieces(state, block).length === glyphsOf(state, block).length;
}

/** Of several rows, the first is filled out from the left, so that each cell keeps its column. */
function asTable(state: EditorState, blocks: Block[]): string {
  const rows = new Map<number, string[]>();
  for (const block of blocks) {
    const { text } = writePieces(trimSpans(selectedPieces(state, block), false));
    const { number } = block.shape.line;
    rows.set(number, [...(rows.get(number) ?? []), text]);
  }
  const [top = [], ...body] = rows.values();
  const { shape, cell } = blocks[0] as Block;
  const left = body.length > 0 ? (cell?.column ?? 0) : 0;
  const width = body.length > 0 ? Math.max(columnCountOf(state, shape), left + top.length) : 0;
  const header = Array.from({ length: width || top.length }, (_, at) => top[at - left] ?? "");
  return [header, header.map(() => "-"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Items taken from deep in a list would otherwise be read as code. */
function unindented(markdown: string): string {
  let least = Infinity;
  const lines = markdown.split("\n").map((line) => {
    if (line.trim() === "") return line;
    least = Math.min(least, line.search(/\S/));
    return line.slice(least);
  });
  return lines.join("\n");
}
