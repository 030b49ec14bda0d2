import type { QuotableText, Span } from "./find-quote";

const ELLIPSIS = /\s*(?:[[(](?:…|\.\.\.)[\])]|…+|\.(?: ?\.){2,3})\s*/;
/** In characters: a long sentence. Parts that are further apart are not one quotation. */
const LONGEST_OMISSION = 600;

const NEGATIONS =
  `not no never neither nor none cannot nothing nicht kein keine keinen keiner nie weder
  pas ne ni aucun aucune jamais non nunca ningún ninguna não nem niet geen не ни`.split(/\s+/);
const EXCEPTIONS = ["without", "unless", "except", "excluding", "save", "ohne", "sans", "sauf"];

const anyOf = (words: string[]): string => `(?<![\\p{L}-])(?:${words.join("|")})(?![\\p{L}-])`;
const NEGATION = `(?:${anyOf(NEGATIONS)}|\\p{L}+n['’]t(?!\\p{L}))`;
const TURNS_THE_SENSE = new RegExp(`${NEGATION}|${anyOf(EXCEPTIONS)}|[不未無无非勿]`, "iu");
const NEGATION_BEFORE = new RegExp(`(?:${NEGATION}(?:\\s+be)?\\s+|[不未無无非])$`, "iu");
const NEGATION_AFTER = /^\s+(?:not|never|nicht|pas)(?![\p{L}-])/iu;
const NEIGHBOURS = 30;

export interface Match extends Span {
  /** What stands between the quotation's parts. */
  omitted: string[];
}

/** Each place where a quotation's parts come in order and close together. */
export function findInOrder(text: QuotableText, source: string, quote: string): Match[] {
  const whole = [...text.findAll(quote)];
  if (whole.length > 0 || !ELLIPSIS.test(quote)) {
    return whole.map((span) => ({ ...span, omitted: [] }));
  }

  let chains: Span[][] | null = null;
  for (const part of quote.split(ELLIPSIS).toReversed()) {
    if (!/[\p{L}\p{N}]/u.test(part)) continue;
    const spans = [...text.findAll(part)];
    chains = chains ? leadInto(spans, chains) : spans.map((span) => [span]);
  }
  return (chains ?? [])
    .map((chain) => ({
      from: chain[0]?.from ?? 0,
      to: chain.at(-1)?.to ?? 0,
      omitted: chain
        .slice(1)
        .map(({ from }, index) => tidy(source.slice(chain[index]?.to, from)))
        .filter(Boolean),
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

/** The lists can only add a warning. Whatever the language, what was left out is shown. */
export function turnsTheSense(words: string): boolean {
  return TURNS_THE_SENSE.test(words);
}

/** A negation that stands just outside a span, such as the "Neither" of "Neither party shall". */
export function negationsBeside(source: string, { from, to }: Span): string[] {
  const visible = (start: number, end: number): string =>
    source.slice(Math.max(0, start), end).replaceAll("\u200b", "");
  // The marks of a tracked change can stand between two neighbouring words.
  const before = visible(from - LONGEST_OMISSION, from).slice(-NEIGHBOURS);
  const endsInWord = /\p{L}/u.test(source.charAt(to - 1));
  const after = endsInWord ? visible(to, to + LONGEST_OMISSION) : "";
  return [NEGATION_BEFORE.exec(before), NEGATION_AFTER.exec(after)].flatMap((found) =>
    found ? tidy(found[0]) : [],
  );
}

function tidy(words: string): string {
  return words
    .replace(/\u200b|^\[Page \d+\]$/gm, "")
    .replace(/\s+/g, " ")
    .trim();
}
