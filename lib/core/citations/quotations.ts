import type { Citation } from "./citation";
import type { Sources } from "./cite";
import type { Surroundings } from "./named-place";
import { hasWords } from "./omissions";

interface Quotation {
  text: string;
  /** With its marks. */
  start: number;
  end: number;
}

/** A fenced block, with the language that it names, or the address and title of a link. */
const FENCE_OR_ADDRESS = /^(```|~~~)(\w*)[^]*?^\1|\]\([^)\n]*\)/gm;
const PROSE_LANGUAGE = /^(?:|text|txt|plaintext|markdown|md)$/i;
const MARK_AS_ENTITY = /&(?:quot|[lr]dquo|#34|#822[01]);/g;
const IN_MARKS = new RegExp(
  [
    /„[^„“”\n]+[“”]|«[^«»\n]+»|»[^«»\n]+«|「[^「」\n]+」|『[^『』\n]+』/u,
    /“(?:[^“”\n]|“[^“”\n]*”|\n(?!\s*\n))+”/u,
    // A straight mark opens only before a word, so that 6" is not one.
    /(?<![\p{sc=Latin}\p{N}])"(?!\s)(?:[^"“”\n]|“[^“”\n]*”|\n(?!\s*\n))+"/u,
    /(?<![\p{L}\p{N}])‘(?:[^‘’\n]|’(?=\p{L}))+’(?!\p{L})/u,
    /(?<=^|[\s(*_])'(?!\s)(?:[^'\n]|(?<=\p{L})'(?=\p{L}))+'(?![\p{L}\p{N}])/u,
    // Marks with spaces inside them.
    /(?<![^\s(*_])["“] [^"“”\n]+["”](?![\p{L}\p{N}])/u,
    // Marks that do not match, or that hold several paragraphs, each of which may open with one.
    /(?<![\p{L}\p{N}])["“](?!\s)(?:[^"“”]|(?<=\n\n)["“]){1,4000}(?<!\s)["”](?![\p{L}\p{N}])/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);
const BLOCK_QUOTE = /(?:^ {0,3}>.*\n?)+/gm;
const SURROUNDING_LENGTH = 260;

/**
 * Each quotation in a markdown answer, looked up. Nothing is passed over on a guess that it is the
 * model's own wording. Only a single word that is in the documents goes without a citation.
 */
export function citeAnswer(answer: string, sources: Sources): Citation[] {
  return quotationsIn(answer).flatMap((quotation) => {
    const { text, end } = quotation;
    const citation = citeWords(text, end, sources, surroundingsOf(quotation, answer));
    const isOneWord = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{P}]+$/u.test(text);
    return isOneWord && citation.verified ? [] : citation;
  });
}

/** The same, for the fields of prose that one item of a structured answer has. */
export function citeProse(
  fields: Record<string, string>,
  anchor: number,
  sources: Sources,
): Citation[] {
  return Object.entries(fields).flatMap(([field, text]) =>
    citeAnswer(text, sources).map((citation) => ({
      ...citation,
      anchor,
      within: { field, end: citation.anchor },
    })),
  );
}

/**
 * For a field that should be a quotation and nothing else, though a model may add a clause number.
 * `about` is what the answer says of it, which may name the clause.
 */
export function citeField(field: string, anchor: number, sources: Sources, about = ""): Citation[] {
  if (!hasWords(field)) return [];
  // The gap keeps a negation in `about` from counting as the quotation's own.
  const lead = `${about}${" ".repeat(SURROUNDING_LENGTH)}`;
  const whole = citeWords(field.trim(), anchor, sources, { before: lead, after: "" });
  const inside = markedIn(field);
  const isMostlyQuoted = inside.reduce((sum, { text }) => sum + text.length, 0) > field.length / 2;
  if (whole.passage || !isMostlyQuoted) return [whole];
  return inside.map((quotation) => {
    const { before, after } = surroundingsOf(quotation, field);
    return citeWords(quotation.text, anchor, sources, { before: lead + before, after });
  });
}

/** As written, or else without the emphasis and escapes of markdown. */
function citeWords(text: string, anchor: number, sources: Sources, around: Surroundings): Citation {
  const exact = sources.cite(text, anchor, around);
  const unmarked = text.replace(/[*`]+|\\(?=[^\p{L}\p{N}\s])/gu, "");
  return exact.passage || unmarked === text ? exact : sources.cite(unmarked, anchor, around);
}

function surroundingsOf({ start, end }: Quotation, text: string): Surroundings {
  return {
    before: text.slice(Math.max(0, start - SURROUNDING_LENGTH), start),
    after: text.slice(end, end + SURROUNDING_LENGTH),
  };
}

function quotationsIn(answer: string): Quotation[] {
  // Each replacement keeps the length, so that offsets still point into the answer.
  const prose = answer
    .replace(FENCE_OR_ADDRESS, (whole, fence?: string, language: string = "") =>
      fence && PROSE_LANGUAGE.test(language) ? whole : " ".repeat(whole.length),
    )
    .replace(MARK_AS_ENTITY, ({ length }) => '"'.padStart(length, "\u200b"));
  const blocks = [...prose.matchAll(BLOCK_QUOTE)].flatMap(({ 0: block, index: start }) => {
    const end = start + block.trimEnd().length;
    const whole = { text: withoutBars(answer.slice(start, end)), start, end };
    const inner = markedIn(block, start);
    // A block is the quotation, unless most of it is one that has its own marks.
    return inner.some(({ text }) => text.length >= whole.text.length / 2) ? inner : whole;
  });
  const outside = prose.replace(BLOCK_QUOTE, (block) => "\n".repeat(block.length));
  return [...blocks, ...markedIn(outside)]
    .filter(({ text }) => hasWords(text))
    .sort((a, b) => a.end - b.end);
}

function markedIn(text: string, offset = 0): Quotation[] {
  return [...text.matchAll(IN_MARKS)].map(({ 0: quoted, index }) => ({
    text: withoutBars(quoted.slice(1, -1).replace(/\u200b|(?<=\n\n)["“]/g, "")),
    start: offset + index,
    end: offset + index + quoted.length,
  }));
}

function withoutBars(text: string): string {
  return text.replace(/^ {0,3}> ?/gm, "").trim();
}
