import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { blocksIn } from "../reading/blocks";
import { type Spot, spotAt } from "../reading/caret";
import { emphasisOf, glyphsOf, indexAt, isSpace, spanOfKind } from "../reading/glyphs";
import { type Emphasis, type Piece, runsOf, type Span } from "../reading/runs";
import { rewrite } from "./rewrite";
import type { Step } from "./steps";

const MARKS: Record<Emphasis, string> = { bold: "**", italic: "*", struck: "~~" };

export const setNextEmphasis = StateEffect.define<Emphasis[]>();

/** How the next character will look, where the text cannot say: markdown has no empty bold. */
export const nextEmphasis = StateField.define<Emphasis[] | null>({
  create: () => null,
  update(value, { effects, docChanged, newSelection, startState }) {
    const chosen = effects.findLast((effect) => effect.is(setNextEmphasis));
    if (chosen) return chosen.value;
    return docChanged || !newSelection.eq(startState.selection) ? null : value;
  },
});

export function newSpan(kind: Emphasis): Span {
  return { kind, open: MARKS[kind], close: MARKS[kind] };
}

/** The glyph whose formatting typing takes: the one before, unless this starts a line. */
export function modelAt({ glyphs, index }: Spot): Piece | undefined {
  const before = glyphs[index - 1];
  return before && before.atom !== "newline" ? before : glyphs[index];
}

/** What the whole of the selection has, or what typing at the caret would have. */
export function selectedEmphasis(state: EditorState): Emphasis[] {
  const { from, to, empty } = state.selection.main;
  if (empty) return state.field(nextEmphasis) ?? emphasisOf(modelAt(spotAt(state, from)));
  const [first, ...rest] = blocksIn(state, { from, to })
    .filter(({ shape }) => shape.kind !== "code")
    .flatMap((block) => runsOf(state, block))
    .filter((run) => run.to > from && run.from < to && !isSpace(run));
  return emphasisOf(first).filter((kind) => rest.every((run) => spanOfKind(run, kind)));
}

export function toggleEmphasis(kind: Emphasis): Step {
  return (state) => {
    const { main } = state.selection;
    const current = selectedEmphasis(state);
    const isOn = current.includes(kind);
    const target = main.empty ? wordAround(state, main.head) : main;
    if (!target) {
      const next = isOn ? current.filter((other) => other !== kind) : [...current, kind];
      return { effects: setNextEmphasis.of(next) };
    }

    const changes = [];
    const selection = { anchor: main.anchor, head: main.head };
    let growth = 0;
    for (const block of blocksIn(state, target).filter(({ shape }) => shape.kind !== "code")) {
      const glyphs = glyphsOf(state, block);
      const span = newSpan(kind);
      const pieces = glyphs.map((glyph) => {
        if (glyph.from < target.from || glyph.to > target.to) return glyph;
        if (isOn) return { ...glyph, spans: glyph.spans.filter((other) => other.kind !== kind) };
        return spanOfKind(glyph, kind) ? glyph : { ...glyph, spans: [...glyph.spans, span] };
      });
      const rewritten = rewrite(state, block, pieces);
      if (!rewritten) continue;

      const { edit, carets } = rewritten;
      const added = edit.insert.length - (edit.to - edit.from);
      for (const end of ["anchor", "head"] as const) {
        if (main[end] > block.to) selection[end] += added;
        else if (main[end] >= block.from)
          selection[end] = growth + (carets[indexAt(glyphs, main[end])] ?? block.from);
      }
      changes.push(edit);
      growth += added;
    }
    return { changes, selection };
  };
}

/** As in Word, a caret within a word stands for the word, and one at its edge does not. */
function wordAround(state: EditorState, pos: number): { from: number; to: number } | undefined {
  const { glyphs, index } = spotAt(state, pos);
  const isLetter = (at: number): boolean => /^[\p{L}\p{N}]\p{M}*$/u.test(glyphs[at]?.source ?? "");
  if (!isLetter(index - 1) || !isLetter(index)) return undefined;
  let [first, last] = [index, index];
  while (isLetter(first - 1)) first -= 1;
  while (isLetter(last + 1)) last += 1;
  return { from: glyphs[first]?.from ?? pos, to: glyphs[last]?.to ?? pos };
}
