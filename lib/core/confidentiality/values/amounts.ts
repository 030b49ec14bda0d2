import { after, anyOf, before, spanOf, wordSet } from "../text";
import type { Span } from "../types";
import type { Mention } from "./mention";

const SCALES = new Map(
  Object.entries({
    1e3: "k thousand",
    1e4: "万",
    1e5: "lakh lakhs",
    1e6: "m mm mn mio mil million millions millones",
    1e7: "cr crore crores",
    1e8: "亿 億",
    1e9: "b bn billion",
  }).flatMap(([scale, words]) => words.split(" ").map((word) => [word, Number(scale)] as const)),
);

const SMALL_NUMBERS = new Map([
  ...`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen`
    .split(/\s+/)
    .map((word, index) => [word, index + 1] as const),
  ..."twenty thirty forty fifty sixty seventy eighty ninety"
    .split(" ")
    .map((word, index) => [word, (index + 2) * 10] as const),
]);

const CODE = anyOf(
  wordSet(`usd eur gbp chf jpy cny rmb inr aud cad nzd sgd hkd zar ngn kes brl mxn ars clp sek nok
    dkk pln czk huf aed sar qar ils krw twd thb idr myr rs`),
);
const CURRENCY_NAME = String.raw`(?:(?:u\.?s\.?|united states|canadian|australian|swiss) )?${anyOf(
  wordSet(`dollars? euros? pounds? sterling francs? yen yuan rupees? pesos? reais rand naira kronor
    kroner kr dirhams? zł bucks quid`),
)}`;
const CURRENCY_BEFORE = new RegExp(
  String.raw`(?:(?:\b(?:${CODE} ?|us|u\.s\. ?|au?|ca?|nz|hk|s|r))?\p{Sc}|\b${CODE}\.?)\s{0,3}$`,
  "iu",
);
const CURRENCY_AFTER = new RegExp(
  String.raw`^(?:\s?(?:${CODE}|${CURRENCY_NAME})\b|\s?(?:\p{Sc}(?!\s?\d)|[元円]))`,
  "iu",
);

const FIGURE = new RegExp(
  String.raw`(?<!\d[.,]?)(?<figure>\d{1,3}(?:[ \u00a0\u202f'’]\d{3}){1,4}(?:[.,]\d\d)?(?!\d)|\d{1,15}(?:[.,]\d{1,3}){0,6})(?!\d)(?:\s?(?<scale>${anyOf(SCALES.keys())})(?![a-z]))?`,
  "gi",
);
const SMALL = anyOf(SMALL_NUMBERS.keys());
export const SPELLED = new RegExp(
  String.raw`\b${SMALL}(?:[\s-]{1,3}(?:and )?(?:${SMALL}|hundred|thousand|million|billion|lakh|crore)){0,14}\b`,
  "gi",
);

/** Without a currency, smaller numbers are too often counts, years and section numbers. */
const SMALLEST_BARE = 2100;

export function* amountsIn(text: string): Generator<Mention> {
  for (const { match, value } of numeralsIn(text)) yield* asAmount(text, match, value);
  for (const match of text.matchAll(SPELLED)) yield* asAmount(text, match, spelledValue(match[0]));
}

/** Every number that is written in digits, with any scale such as the “m” of “1.5m”. */
export function* numeralsIn(text: string): Generator<{ match: RegExpExecArray; value: number }> {
  for (const match of text.matchAll(FIGURE)) {
    const { figure = "", scale = "" } = match.groups ?? {};
    const value = Math.round(figureValue(figure) * (SCALES.get(scale.toLowerCase()) ?? 1) * 100);
    yield { match, value: value / 100 };
  }
}

/** The currency on either side of a number, as written. */
export function currencyAround(text: string, { from, to }: Span): [string, string] {
  return [
    CURRENCY_BEFORE.exec(before(text, from, 10))?.[0] ?? "",
    CURRENCY_AFTER.exec(after(text, to))?.[0] ?? "",
  ];
}

function* asAmount(text: string, match: RegExpExecArray, value: number): Generator<Mention> {
  const { from, to } = spanOf(match);
  const [prefix, suffix] = currencyAround(text, { from, to });
  // "$1" is a script's argument, or nominal consideration.
  if (value <= 1 || (value < 10 && match[0].length === 1)) return;
  if (prefix || suffix || isMoneySlang(match[0], after(text, to))) {
    yield { from: from - prefix.length, to: to + suffix.length, keys: [String(value)], hints: [] };
  } else if (value >= SMALLEST_BARE) {
    yield { from, to, keys: [], hints: [String(value)] };
  }
}

/** As in "cap it at 250k", but not "401k", "a 10k filing" or "200k words". */
function isMoneySlang(written: string, following: string): boolean {
  return (
    /^(?!401k|10k|8k)[\d.,]+(?:k|mm|bn|(?<=\.\d+)m)$/i.test(written) &&
    !/^\+?\s*[a-z]{3,}s\b/i.test(following)
  );
}

/** A last mark before one or two digits is a decimal point in any country. Others group digits. */
function figureValue(figure: string): number {
  const decimals = /[.,](\d{1,2})$/.exec(figure);
  const whole = figure.slice(0, decimals?.index).replace(/\D/g, "");
  return Number(`${whole}.${decimals?.[1] ?? 0}`);
}

export function spelledValue(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[\s-]+/)) {
    const scale = SCALES.get(word);
    if (scale) [total, group] = [total + group * scale, 0];
    else if (word === "hundred") group *= 100;
    else group += SMALL_NUMBERS.get(word) ?? 0;
  }
  return total + group;
}
