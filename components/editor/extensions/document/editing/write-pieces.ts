import { isEmphasis, isSpace, KEPT_SPACE, textOf } from "../reading/glyphs";
import type { Piece, Span } from "../reading/runs";

export interface Written {
  text: string;
  /** Where the caret goes to stand before each piece, and after the last. */
  carets: number[];
}

/** Pieces that were read from a text, and not changed, give that text back. */
export function writePieces(pieces: Piece[]): Written {
  const open: Span[] = [];
  const carets: number[] = [];
  let text = "";

  function closeFrom(depth: number): void {
    for (const span of open.splice(depth).reverse()) text += span.close;
  }

  pieces.forEach((piece, index) => {
    const opening = (): Span[] => piece.spans.filter((span) => !open.includes(span));
    const ended = open.findIndex((span) => !piece.spans.includes(span));
    if (ended >= 0) closeFrom(ended);
    // Marks mean nothing within code, so it is always innermost.
    if (open.at(-1)?.kind === "code" && opening().length > 0) closeFrom(open.length - 1);

    const reach = (span: Span): number =>
      span.kind === "code" ? 0 : endOfSpan(pieces, index, span);
    for (const span of opening().sort((one, other) => reach(other) - reach(one))) {
      open.push(span);
      text += span.open;
    }
    if (index === 0) carets.push(text.length);
    text += sourceOf(pieces, index);
    carets.push(text.length);
  });
  closeFrom(0);
  return { text, carets: pieces.length > 0 ? carets : [0] };
}

function endOfSpan(pieces: Piece[], from: number, span: Span): number {
  let index = from;
  while (pieces[index]?.spans.includes(span)) index += 1;
  return index;
}

function sourceOf(pieces: Piece[], index: number): string {
  const { source, atom } = pieces[index] as Piece;
  if (source === KEPT_SPACE && index > 0) return " ";
  if (atom !== "newline") return source;
  // An empty line would end the paragraph, and a last line must be seen to have been opened.
  const isLineEmpty = index === 0 || pieces[index - 1]?.atom === "newline";
  const bare = source.replace(/^(?: {2}|\\)/, "");
  if (index === pieces.length - 1) return `  ${bare}`;
  return isLineEmpty ? `\\${bare}` : source;
}

/** Two stretches of bold that an edit has brought together become one. */
export function joinSpans(pieces: Piece[]): Piece[] {
  const joined = new Map<Span, Span>();
  let before: Span[] = [];
  return pieces.map((piece) => {
    const own = piece.spans.map((span) => joined.get(span) ?? span);
    const spans = own.map((span) => {
      if (span.kind === "link" || before.includes(span)) return span;
      const ended = before.find((other) => other.kind === span.kind && !own.includes(other));
      if (ended) joined.set(span, ended);
      return ended ?? span;
    });
    before = spans;
    return { ...piece, spans };
  });
}

/**
 * Markdown's bold and italics can neither start nor end on a space. Between a letter and a
 * punctuation mark they cannot either, so `tightly` takes them off those marks too.
 */
export function trimSpans(pieces: Piece[], tightly: boolean): Piece[] {
  const trimmed = [...pieces];
  for (const step of [1, -1]) {
    for (let at = step > 0 ? 0 : trimmed.length - 1; trimmed[at]; at += step) {
      const piece = trimmed[at] as Piece;
      const outside = trimmed[at - step];
      const isLoose = isSpace(piece) && (tightly || piece.spans.every(isEmphasis));
      if (!isLoose && !(tightly && isCaught(trimmed, at, step))) continue;
      const spans = piece.spans.filter(
        (span) => !isEmphasis(span) || outside?.spans.includes(span),
      );
      trimmed[at] = { ...piece, spans };
    }
  }
  return trimmed;
}

/** Whether this is punctuation with a letter, and no space, on its outer side. */
function isCaught(pieces: Piece[], index: number, step: number): boolean {
  const isWord = (piece: Piece): boolean =>
    !piece.atom && piece.spans.every(isEmphasis) && /[\p{L}\p{N}]/u.test(textOf(piece));
  for (let at = index; pieces[at] && !isSpace(pieces[at] as Piece); at -= step)
    if (isWord(pieces[at] as Piece)) return at !== index;
  return false;
}
