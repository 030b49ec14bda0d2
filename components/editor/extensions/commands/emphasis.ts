import {
  type ChangeSpec,
  EditorSelection,
  type EditorState,
  type SelectionRange,
  type StateCommand,
} from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import { type Edit, editCommand } from "./command";
import { beforeLineBreak, contains, phrasesIn, type Span, spansOnLine, trimmed } from "./inline";

interface Style {
  name: string;
  mark: string;
}

export const toggleBold = toggleStyle({ name: "StrongEmphasis", mark: "**" });
export const toggleItalic = toggleStyle({ name: "Emphasis", mark: "*" });

/** As in Word: it acts on the selection, or the word around the cursor, or what is typed next. */
function toggleStyle(style: Style): StateCommand {
  return editCommand((state, range) => {
    const phrases = phrasesIn(state, range.empty ? targetOf(state, range.from, style) : range);
    if (phrases.length === 0) {
      return range.empty
        ? toggleTyping(state, beforeLineBreak(state, range.from), style)
        : { range };
    }
    const enclosing = phrases.map((phrase) => spanAround(state, phrase, style));
    const isOn = enclosing.every(Boolean);
    const changes = state.changes(
      phrases.map((phrase, index) => {
        const span = enclosing[index];
        if (!span) return addStyle(state, phrase, style);
        return isOn ? removeStyle(state, phrase, span, style) : [];
      }),
    );
    return { changes, range: range.map(changes) };
  });
}

/** What a bare cursor stands for: the word or styled text that it is inside, or else nothing. */
function targetOf(state: EditorState, pos: number, style: Style): TextRange {
  const cursor = { from: pos, to: pos };
  const word = state.wordAt(pos);
  const span = spanAround(state, cursor, style);
  if (span) return /^[*_]*$/.test(state.sliceDoc(pos, span.to)) ? cursor : (word ?? span);
  return word && word.from < pos && pos < word.to ? word : cursor;
}

function spanAround(state: EditorState, phrase: TextRange, style: Style): Span | undefined {
  // The marks of the other style may be selected too, as in the whole of ***this***.
  const text = state.sliceDoc(phrase.from, phrase.to);
  const words = {
    from: phrase.to - text.replace(/^\*+/, "").length,
    to: phrase.from + text.replace(/\*+$/, "").length,
  };
  return spansOnLine(state, phrase.from).find(
    (span) => span.name === style.name && contains(span, words),
  );
}

function addStyle(state: EditorState, phrase: TextRange, { name, mark }: Style): ChangeSpec {
  const spans = spansOnLine(state, phrase.from);
  let { from, to } = withAttachedWords(state, phrase);
  const absorbed: Span[] = [];
  for (const span of spans) {
    const isSame = span.name === name;
    const meets = isSame ? span.from <= to && from <= span.to : span.from < to && from < span.to;
    const fitsInside = span.from < from && to < span.to && span.name !== "InlineCode";
    if (!meets || fitsInside) continue;
    // Markup must nest, so a span that is partly selected is taken in whole.
    from = Math.min(from, span.from);
    to = Math.max(to, span.to);
    if (isSame) absorbed.push(span);
  }
  return [wrap({ from, to }, mark), absorbed.map((span) => unwrap(span, mark))];
}

/** A mark between a letter and punctuation is not read as one, so 8.2(b) is taken in whole. */
function withAttachedWords(state: EditorState, { from, to }: TextRange): TextRange {
  const line = state.doc.lineAt(from);
  const text = state.sliceDoc(from, to);
  const before = /[\p{L}\p{N}][\p{L}\p{N}.]*$/u.exec(state.sliceDoc(line.from, from))?.[0] ?? "";
  const after = /^[\p{L}\p{N}]*/u.exec(state.sliceDoc(to, line.to))?.[0] ?? "";
  return {
    from: /^\p{P}/u.test(text) ? from - before.length : from,
    to: /\p{P}$/u.test(text) ? to + after.length : to,
  };
}

/** Takes the marks off the span, and puts them back around what was not selected. */
function removeStyle(
  state: EditorState,
  phrase: TextRange,
  span: Span,
  { mark }: Style,
): ChangeSpec {
  const inner = { from: span.from + mark.length, to: span.to - mark.length };
  const rest = [
    trimmed(state, inner.from, Math.max(inner.from, phrase.from)),
    trimmed(state, Math.min(inner.to, phrase.to), inner.to),
  ];
  const restyled = rest
    .map((part) => withoutLeadingPunctuation(state, part, phrase))
    .filter(({ from, to }) => /[^*_]/.test(state.sliceDoc(from, to)));
  return [unwrap(span, mark), restyled.map((part) => wrap(part, mark))];
}

/** A comma straight after the selection cannot follow an opening mark, so it goes plain too. */
function withoutLeadingPunctuation(
  state: EditorState,
  part: TextRange,
  phrase: TextRange,
): TextRange {
  if (part.from !== phrase.to) return part;
  const punctuation = /^[,.;:!?)\]”]*/.exec(state.sliceDoc(part.from, part.to))?.[0] ?? "";
  return trimmed(state, part.from + punctuation.length, part.to);
}

/** Opens a pair of marks to type between, closes an unused pair, or steps over a closing mark. */
function toggleTyping(state: EditorState, pos: number, style: Style): Edit {
  const { mark } = style;
  const line = state.doc.lineAt(pos);
  const before = state.sliceDoc(line.from, pos);
  const closing = /^\*+(?![*\p{L}\p{N}])/u.exec(state.sliceDoc(pos, line.to))?.[0] ?? "";
  const isOn = closing === mark || closing === "***";
  const cursor = (offset: number): SelectionRange => EditorSelection.cursor(pos + offset);

  if (spanAround(state, { from: pos, to: pos }, style)?.to === pos)
    return { range: cursor(-mark.length) };
  if (!isOn) return { changes: { from: pos, insert: mark + mark }, range: cursor(mark.length) };
  if (before.endsWith(mark)) {
    return {
      changes: { from: pos - mark.length, to: pos + mark.length },
      range: cursor(-mark.length),
    };
  }
  // A closing mark is not read as one after a space.
  const spaces = before.slice(before.trimEnd().length);
  return {
    changes: { from: pos - spaces.length, to: pos + mark.length, insert: mark + spaces },
    range: cursor(mark.length),
  };
}

function wrap({ from, to }: TextRange, mark: string): ChangeSpec {
  return [from, to].map((pos) => ({ from: pos, insert: mark }));
}

function unwrap({ from, to }: TextRange, mark: string): ChangeSpec {
  return [from, to - mark.length].map((pos) => ({ from: pos, to: pos + mark.length }));
}
