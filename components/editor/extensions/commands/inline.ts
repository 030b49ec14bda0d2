import { markdownLanguage } from "@codemirror/lang-markdown";
import type { EditorState } from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import { contentEnd, linesIn } from "../lines";
import { prefixOf } from "./line-prefix";

const SPAN_NAMES = new Set(["Emphasis", "StrongEmphasis", "Strikethrough", "InlineCode", "Link"]);

/** A piece of inline markup, from its opening mark to its closing one. */
export interface Span extends TextRange {
  name: string;
}

/** Parses just the one line, because the editor's own tree may not have reached it yet. */
export function spansOnLine({ doc }: EditorState, pos: number): Span[] {
  const line = doc.lineAt(pos);
  const start = prefixOf(line).to;
  const spans: Span[] = [];
  markdownLanguage.parser.parse(doc.sliceString(start, contentEnd(line))).iterate({
    enter({ name, from, to }) {
      if (SPAN_NAMES.has(name)) spans.push({ name, from: start + from, to: start + to });
    },
  });
  return spans;
}

/** The selected words of each line or table cell. Inline markup cannot reach across those. */
export function phrasesIn(state: EditorState, range: TextRange): TextRange[] {
  return linesIn(state.doc, range).flatMap((line) => {
    const from = Math.max(range.from, prefixOf(line).to);
    const text = state.sliceDoc(from, Math.max(from, Math.min(range.to, line.to)));
    const phrase = /^\s*\|/.test(line.text) ? /(?:\\\||[^|])+/g : /.+/g;
    return Array.from(text.matchAll(phrase))
      .filter(([words]) => /[^\s*_:`-]/.test(words))
      .map(({ 0: words, index }) => trimmed(state, from + index, from + index + words.length));
  });
}

export function trimmed(state: EditorState, from: number, to: number): TextRange {
  const text = state.sliceDoc(from, to);
  const start = to - text.trimStart().length;
  return { from: start, to: start + text.trim().length };
}

/** The cursor's position, moved back if it stands between a CR and its LF. */
export function beforeLineBreak({ doc }: EditorState, pos: number): number {
  return Math.min(pos, contentEnd(doc.lineAt(pos)));
}

export function contains(outer: TextRange, inner: TextRange): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}
