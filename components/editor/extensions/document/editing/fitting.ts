import type { Block } from "../reading/blocks";
import { continuationOf } from "../reading/line-shape";
import type { Piece } from "../reading/runs";
import { escaped } from "./spellings";

export function lineBreakIn({ shape }: Block): Piece {
  if (shape.kind === "row" || shape.kind === "heading")
    return { source: "<br>", spans: [], atom: "br" };
  const lineBreak = shape.line.text.endsWith("\r") ? "\r\n" : "\n";
  const source = lineBreak + continuationOf(shape);
  if (shape.kind === "code") return { source, spans: [] };
  return { source: `  ${source}`, spans: [], atom: "newline" };
}

/** Pieces that were written for another block, with this one's line breaks and bars. */
export function fittedTo(block: Block, pieces: Piece[]): Piece[] {
  return pieces.map((piece) => {
    if (block.cell && piece.source === "|") return escaped(piece);
    if (block.cell && piece.atom === "file")
      return { ...piece, source: piece.source.replaceAll("|", "\\|") };
    if (piece.atom !== "newline" || block.shape.kind === "text") return piece;
    return { source: " ", spans: piece.spans };
  });
}
