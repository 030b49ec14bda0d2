import type { Span } from "@/lib/core/citations/find-quote";
import { Effort } from "@/lib/core/merge/effort";
import { type Hunk, hunksBetween } from "@/lib/core/merge/hunks";
import { NOTE_MARK } from "./body-text";

export interface Edit extends Span {
  insert: string;
}

interface Token extends Span {
  plain: string;
}

const TOKEN = /\s+|\d+(?:[.,]\d+)*|[\p{L}\p{M}]+|[^]/gu;
export const BREAK = /[\n\u2028\u2029]/;

/** A paragraph with more edits than this, and little left between them, has been rewritten. */
const FEW_EDITS = 4;
const LITTLE_LEFT = 1 / 3;
/** Nobody can follow more in one paragraph, and each costs time in step with its length. */
const MOST_EDITS = 200;

/**
 * The edits that turn a span of the text into `replacement`, word by word. They leave notes' marks
 * alone, unless one stands amid the changed words. No edits are joined across `kept`.
 */
export function wordEdits(text: string, span: Span, replacement: string, kept: Span[]): Edit[] {
  const before = tokensOf(text, span);
  const after = replacement.replace(/\s+/g, breakOrSame).match(TOKEN) ?? [];
  const plainAfter = after.map(plain);
  const end = pastNotes(text, span.to);

  const edits: Edit[] = [];
  const effort = new Effort([text.slice(span.from, span.to), replacement]);
  let growth = 0;
  for (const hunk of hunksBetween(before.map(plainOf), plainAfter, effort)) {
    const start = hunk.from + growth;
    growth += hunk.insert.length - (hunk.to - hunk.from);
    // The diff saw plain tokens, and the document gets them as they were written.
    const written = after.slice(start, start + hunk.insert.length);
    const { from, to, insert } = withBreaksKept({ ...hunk, insert: written }, before);
    const at = before[from]?.from ?? end;
    const edit = { from: at, to: Math.max(at, before[to - 1]?.to ?? 0), insert: insert.join("") };
    if (edit.from < edit.to || edit.insert) edits.push(afterItsClause(text, span, edit));
  }
  return byParagraph(text, edits, kept).flatMap((some) =>
    joinEdits(text, some, isRewrite(some) ? () => true : (between) => between === " "),
  );
}

/** Joins edits that touch or overlap, and those whose gap `isSlight`, which is then typed again. */
export function joinEdits(text: string, edits: Edit[], isSlight: (gap: string) => boolean): Edit[] {
  const joined: Edit[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    const gap = last ? text.slice(last.to, edit.from) : "";
    if (!last || (gap !== "" && !isSlight(gap))) joined.push({ ...edit });
    else {
      last.insert += retyped(gap) + edit.insert;
      last.to = Math.max(last.to, edit.to);
    }
  }
  return joined;
}

export function retyped(text: string): string {
  return text.replaceAll(NOTE_MARK, "");
}

export function pastNotes(text: string, offset: number): number {
  let at = offset;
  while (text[at] === NOTE_MARK) at += 1;
  return at;
}

function tokensOf(text: string, { from, to }: Span): Token[] {
  return [...text.slice(from, to).matchAll(TOKEN)]
    .filter(([token]) => token !== NOTE_MARK)
    .map(({ 0: token, index }) => ({
      from: from + index,
      to: from + index + token.length,
      plain: plain(token),
    }));
}

/** A model straightens quotation marks and changes spaces without meaning to. */
function plain(token: string): string {
  if (token.trim() === "") return BREAK.test(token) ? "\n" : " ";
  return token
    .replace(/[“”]/, '"')
    .replace(/[‘’]/, "'")
    .replace(/[\u2010\u2011]/, "-");
}

const plainOf = (token: Token): string => token.plain;

const breakOrSame = (space: string): string => (space.includes("\n") ? "\n" : space);

/** It joins lines without meaning to as well, so a break that became a space stays a break. */
function withBreaksKept(hunk: Hunk, before: Token[]): Hunk {
  let { from, to, insert } = hunk;
  const isJoin = (index: number, written: string | undefined): boolean =>
    from < to && before[index]?.plain === "\n" && written?.trim() === "";
  if (insert.includes("\n")) return hunk;
  if (isJoin(from, insert[0])) [from, insert] = [from + 1, insert.slice(1)];
  if (isJoin(to - 1, insert.at(-1))) [to, insert] = [to - 1, insert.slice(0, -1)];
  return { from, to, insert };
}

/** A new paragraph between two takes its form from the first, since the second may be a heading. */
function afterItsClause(text: string, span: Span, edit: Edit): Edit {
  const { from, to, insert } = edit;
  const isBetween = from === to && from > span.from && text[from - 1] === "\n";
  if (!isBetween || !insert.endsWith("\n")) return edit;
  return { from: from - 1, to: from - 1, insert: `\n${insert.slice(0, -1)}` };
}

function byParagraph(text: string, edits: Edit[], kept: Span[]): Edit[][] {
  const groups: Edit[][] = [];
  for (const [index, edit] of edits.entries()) {
    const gapFrom = edits[index - 1]?.to;
    const isParted =
      gapFrom === undefined ||
      /[\n\u2028\u2029\ufffc]/.test(text.slice(gapFrom, edit.from)) ||
      kept.some(({ from, to }) => from < edit.from && gapFrom < to);
    if (isParted) groups.push([edit]);
    else groups.at(-1)?.push(edit);
  }
  return groups;
}

/** Different prose shares "the" and "of" by chance, and reads better struck out whole. */
function isRewrite(edits: Edit[]): boolean {
  const extent = (edits.at(-1)?.to ?? 0) - (edits[0]?.from ?? 0);
  const struck = edits.reduce((sum, { from, to }) => sum + to - from, 0);
  const keepsLittle = extent - struck < extent * LITTLE_LEFT;
  return edits.length > MOST_EDITS || (edits.length > FEW_EDITS && keepsLittle);
}
