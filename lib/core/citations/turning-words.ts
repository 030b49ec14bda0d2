// Words that turn the sense of a quotation which leaves them out. The lists can only add a warning.

const anyOf = (words: string): string =>
  `(?<![\\p{L}-])(?:${words.split(/\s+/).join("|")})(?![\\p{L}-])`;

const NEGATION = `(?:${anyOf(
  `not no never neither nor none cannot nothing nicht kein keine keinen keiner nie weder
  pas ne ni aucun aucune jamais non nunca ningún ninguna não nem niet geen не ни`,
)}|\\p{L}+n['’]t(?!\\p{L}))`;
const EXCEPTION = anyOf("without unless except excluding save ohne sans sauf");
const VERB = anyOf("shall will may must can is are be");

const TURNS_THE_SENSE = new RegExp(`${NEGATION}|${EXCEPTION}|[不未無无非勿]`, "iu");
const STOCK_PHRASE = /\b(?:not\s+limited\s+to|without\s+limitation|whether\s+or\s+not)\b/gi;
const NEGATION_BEFORE = new RegExp(`(?:${NEGATION}(?:\\s+be)?\\s+|[不未無无非])$`, "iu");
/** "Neither party" and "In no event shall" deny a verb that is some words further on. */
const DENIAL_BEFORE = new RegExp(
  String.raw`(?<!\p{L} +)\b(?:(?:in|under|at) no \w+(?: ${VERB})?|no(?! \w+ than)|neither|nothing|none)` +
    String.raw`(?: +(?!${VERB})[\p{L}'’]+){0,8} +$`,
  "iu",
);
const HAS_VERB = new RegExp(VERB, "iu");
/** Narrower than the list above, since "without delay" and "save the data" limit nothing. */
const PROVISO =
  /\b(?:unless|except|excluding|sauf|other\s+than|save\s+(?:as|for|that|where)|provided,?\s+(?:that|however)|without\s+(?:\S+\s+){0,6}(?:consent|approval))\b/i;
/** In characters. */
const REACH = 100;

export function turnsTheSense(words: string): boolean {
  return TURNS_THE_SENSE.test(words.replace(STOCK_PHRASE, ""));
}

/** The last words of `before`, if they deny the quotation that follows them. */
export function negationBefore(before: string, quote: string): string {
  const near = before.slice(-REACH).replace(/[*_]/g, "");
  const denial = HAS_VERB.test(quote) ? DENIAL_BEFORE.exec(near) : null;
  return (NEGATION_BEFORE.exec(near) ?? denial)?.[0] ?? "";
}

export function negationAfter(after: string): string | undefined {
  return /^\s+(?:not|never|nicht|pas)(?![\p{L}-])/iu.exec(after)?.[0];
}

/** The text from its first exception onwards. */
export function exceptionIn(text: string): { words: string; wordsBefore: number } | undefined {
  const at = text.search(PROVISO);
  if (at < 0) return undefined;
  return { words: text.slice(at), wordsBefore: text.slice(0, at).match(/\p{L}+/gu)?.length ?? 0 };
}
