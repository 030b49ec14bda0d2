import { PAGE_MARKER, type QuotableText, type Span } from "./find-quote";
import type { Surroundings } from "./named-place";
import { exceptionIn, negationAfter, negationBefore, turnsTheSense } from "./turning-words";

const ELLIPSIS = /\s*(?:[[(](?:…|\.\.\.)[\])]|…+|\.(?: ?\.){2,3})\s*/;
/** In characters: a long sentence. Parts that are further apart are not one quotation. */
const LONGEST_OMISSION = 600;
const FEW_WORDS = 8;
export const SENTENCE_END =
  /(?<!\.\p{L}|\b(?:Inc|Ltd|Co|Corp|No|Mr|Ms|Dr))[.!?]["”’)]?(?:\s+(?![\s\p{Ll}])|$)|[。！？]/u;
/** One word, or a name such as "Confidential Information". It states nothing that has exceptions. */
const TERM = /^(?:\p{Lu}\S*\s+)*\p{Lu}\S*$|^\S+$/u;

export interface Match extends Span {
  /** What stands between the quotation's parts. */
  between: string[];
  /** Whether it has an ellipsis at its start, and at its end. */
  isCut: [boolean, boolean];
}

export interface Omission {
  words: string;
  misleads: boolean;
}

/** Each place where a quotation's parts come in order and close together. */
export function findInOrder(text: QuotableText, source: string, quote: string): Match[] {
  const whole = [...text.findAll(quote)];
  if (whole.length > 0 || !ELLIPSIS.test(quote)) {
    return whole.map((span) => ({ ...span, between: [], isCut: [false, false] }));
  }

  const parts = quote.split(ELLIPSIS);
  let chains: Span[][] | null = null;
  for (const part of parts.filter(hasWords).toReversed()) {
    const spans = [...text.findAll(part)];
    chains = chains ? leadInto(spans, chains) : spans.map((span) => [span]);
  }
  return (chains ?? [])
    .map((chain): Match => ({
      from: chain[0]?.from ?? 0,
      to: chain.at(-1)?.to ?? 0,
      between: chain.slice(1).map(({ from }, index) => tidy(source.slice(chain[index]?.to, from))),
      isCut: [!hasWords(parts[0] ?? ""), !hasWords(parts.at(-1) ?? "")],
    }))
    .sort((a, b) => a.to - a.from - (b.to - b.from));
}

/** Puts each span before the nearest chain that follows it. Both lists are in the text's order. */
function leadInto(spans: Span[], chains: Span[][]): Span[][] {
  const startOf = (index: number): number => chains[index]?.[0]?.from ?? Infinity;
  let next = 0;
  return spans.flatMap((span, index) => {
    while (startOf(next) < span.to) next += 1;
    const nearerFollows = (spans[index + 1]?.to ?? Infinity) <= startOf(next);
    const isClose = startOf(next) - span.to <= LONGEST_OMISSION;
    return isClose && !nearerFollows ? [[span, ...(chains[next] ?? [])]] : [];
  });
}

/** What a quotation leaves out, in order. The answer may say it just outside the marks. */
export function omissionsOf(source: string, match: Match, answer: Surroundings): Omission[] {
  const { from, to, between, isCut } = match;
  const quote = tidy(source.slice(from, to));
  const sentences = (start: number, end: number): string[] =>
    visible(source.slice(Math.max(0, start), end)).split(SENTENCE_END);
  const before = sentences(from - LONGEST_OMISSION, from).at(-1) ?? "";
  // From its last character, which may itself end the sentence.
  const after = sentences(to - 1, to + LONGEST_OMISSION)[0]?.slice(1) ?? "";

  const negation = negationBefore(before, quote);
  const isSaid = negation !== "" && negationBefore(answer.before, quote) !== "";
  const lead = isCut[0] ? before : negation;
  const omissions = [
    { words: lead, misleads: !isSaid && turnsTheSense(lead) },
    ...between.map((words) => ({ words, misleads: turnsTheSense(words) || splices(words) })),
    isCut[1] ? cutShort(after) : stopsShort(quote, after, answer),
  ];
  return omissions.map((one) => ({ ...one, words: tidy(one.words) })).filter(({ words }) => words);
}

/** A negation in a later clause, as in ", and shall not sell", is about something else. */
function cutShort(after: string): Omission {
  const nextClause = /\p{L}[^,;(]*/u.exec(after)?.[0] ?? "";
  return { words: after, misleads: turnsTheSense(nextClause) || exceptionIn(after) !== undefined };
}

/** An exception a few words further on is shown, but may well be to something else. */
function stopsShort(quote: string, after: string, answer: Surroundings): Omission {
  const negation = /\p{L}$/u.test(quote) && negationAfter(after);
  if (negation) return { words: negation, misleads: true };
  const exception = TERM.test(quote) ? undefined : exceptionIn(after);
  if (!exception || exception.wordsBefore > FEW_WORDS) return { words: "", misleads: false };
  const isSaid = exceptionIn(answer.after)?.wordsBefore === 0;
  return { words: exception.words, misleads: exception.wordsBefore === 0 && !isSaid };
}

/** The quotation goes on in the middle of another sentence, or of a clause with its own subject. */
function splices(omitted: string): boolean {
  const [, ...later] = omitted.split(SENTENCE_END);
  const isMidSentence = /(?<![(\p{L}])\p{L}{2}/u.test(later.at(-1) ?? "");
  return isMidSentence || /;[^;]*\b(?:shall|will|must|may)\b[^;]*$/i.test(omitted);
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** The marks of a tracked change or a page can stand between two neighbouring words. */
function visible(text: string): string {
  return text.replace(PAGE_MARKER, "").replaceAll("\u200b", "");
}

function tidy(words: string): string {
  return visible(words).replace(/\s+/g, " ").trim();
}
