import type { EditorState } from "@codemirror/state";
import type { Block } from "./blocks";
import { type Emphasis, type Piece, type Run, runsOf, type Span } from "./runs";

const segmenter = new Intl.Segmenter();

/** A block's runs, cut into what one press of an arrow key passes. */
export function glyphsOf(state: EditorState, block: Block): Run[] {
  return runsOf(state, block).flatMap((run) => {
    if (run.atom) return [run];
    let at = run.from;
    return charactersOf(run.source).map((source) => {
      const from = at;
      at += source.length;
      return { from, to: at, source, spans: run.spans };
    });
  });
}

export function charactersOf(text: string): string[] {
  // Segmenting is slow, and nothing in plain Latin text joins.
  if (!/[^ -\u02ff\u2010-\u2027]/.test(text)) return [...text];
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How many glyphs stand before a position. */
export function indexAt(glyphs: Run[], pos: number): number {
  return glyphs.findLastIndex(({ to }) => to <= pos) + 1;
}

/** The characters that a piece stands for. A chip stands for its own source. */
export function textOf({ source, atom }: Piece): string {
  if (atom === "escape") return source.slice(1);
  if (atom === "newline" || atom === "br") return "\n";
  return source === KEPT_SPACE ? " " : source;
}

/** A space where markdown would take it for indentation. */
export const KEPT_SPACE = "&#32;";

export function isSpace(piece: Piece): boolean {
  return textOf(piece).trim() === "";
}

export function isEmphasis(span: Span): span is Span & { kind: Emphasis } {
  return span.kind !== "code" && span.kind !== "link";
}

export function spanOfKind(piece: Piece | undefined, kind: Span["kind"]): Span | undefined {
  return piece?.spans.find((span) => span.kind === kind);
}

export function emphasisOf(piece: Piece | undefined): Emphasis[] {
  return [...new Set(piece?.spans.filter(isEmphasis).map(({ kind }) => kind))];
}
