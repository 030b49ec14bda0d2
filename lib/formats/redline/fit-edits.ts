// A Word file is more than its words. These rules keep edits out of where Word would undo them.
import type { Span } from "@/lib/core/citations/find-quote";
import { type BodyText, type Control, HARD_BREAK } from "./body-text";
import { BREAK, type Edit, joinEdits, pastNotes, retyped } from "./word-edits";

export type Structure = Omit<BodyText, "atoms">;

/** `effects` says what else the edits do, which the wording alone does not show. */
export type Fit = { edits: Edit[]; effects: string[] } | { problem: string };

const SENTENCE_END = /[.;!?]\u200b*(?:\s|$)/;

export function fitEdits(body: Structure, given: Edit[]): Fit {
  const { text } = body;
  const wanted = given.flatMap((edit) => withNotes(text, edit));
  const reach = { from: wanted[0]?.from ?? 0, to: wanted.at(-1)?.to ?? 0 };
  const isNear = ({ from, to }: Span): boolean => from <= reach.to && reach.from <= to;
  const [fields, controls] = [body.fields.filter(isNear), body.controls.filter(isNear)];
  const isEntered = (span: Span): boolean => wanted.some((edit) => enters(edit, span));

  if (controls.some((control) => control.isFixed && isEntered(ownText(control)))) {
    return { problem: "These words are in a box that is locked, or that Word fills in by itself." };
  }
  const entered = fields.filter((field) => field.from < field.to && isEntered(field));
  if (entered.some(({ from, to }) => BREAK.test(text.slice(from, to)))) {
    return { problem: "These words are in a table of contents, or other text that Word fills in." };
  }
  const prompts = controls
    .filter(({ showsPrompt }) => showsPrompt)
    .map(({ from, to, isInline }) => ({ from, to: isInline ? to : to - 1 }))
    .filter((prompt) => isEntered(prompt) && !BREAK.test(text.slice(prompt.from, prompt.to)));

  const edits = [...entered, ...prompts].reduce(
    (sofar, whole) => widened(text, sofar, whole),
    joinEdits(text, wanted, () => false),
  );
  if (edits.some(({ from, to }) => text.slice(from, to).includes(HARD_BREAK))) {
    return { problem: "This runs across the edge of a table or a section." };
  }

  const reworded = entered.filter((field) => edits.some((one) => one.insert && enters(one, field)));
  const effects = [
    reworded.some(({ isLink }) => isLink) && "The link is removed with its words.",
    reworded.some(({ isLink }) => !isLink) &&
      "A cross-reference or other field becomes plain text, which Word will not update.",
    body.notes.some((at) => edits.some(({ from, to }) => from <= at && at < to)) &&
      "A footnote or endnote is deleted with these words.",
  ];
  return { edits, effects: effects.filter((effect) => effect !== false) };
}

/** An insertion at its very edge stays outside. */
function enters(edit: Span, { from, to }: Span): boolean {
  return edit.from < to && from < edit.to;
}

/** Text that is put at the start of a control round whole paragraphs can only go inside it. */
function ownText({ from, to, isInline }: Control): Span {
  return { from: isInline ? from : from - 1, to };
}

/** The edits within `whole` become one that replaces all of it. */
function widened(text: string, edits: Edit[], whole: Span): Edit[] {
  const inside = edits.filter((edit) => enters(edit, whole));
  const edge = (at: number): Edit => ({ from: at, to: at, insert: "" });
  const [first, last] = [inside[0], inside.at(-1)];
  if (!first || !last) return edits;
  const withEdges = [
    edge(Math.min(whole.from, first.from)),
    ...inside,
    edge(Math.max(whole.to, last.to)),
  ];
  const all = edits.toSpliced(
    edits.indexOf(first),
    inside.length,
    ...joinEdits(text, withEdges, () => true),
  );
  return joinEdits(text, all, () => false);
}

/** A note goes when the words that it hangs on are deleted, and stays when they are only reworded. */
function withNotes(text: string, edit: Edit): Edit[] {
  const { from, to, insert } = edit;
  const struck = text.slice(from, to);
  if (!insert) return [/[\p{L}\p{N}]/u.test(struck) ? { ...edit, to: pastNotes(text, to) } : edit];
  if (retyped(struck) === struck || SENTENCE_END.test(struck)) return [edit];
  return [...struck.matchAll(/[^\u200b]+/g)].map(({ 0: words, index }, nth) => ({
    from: from + index,
    to: from + index + words.length,
    insert: nth === 0 ? insert : "",
  }));
}
