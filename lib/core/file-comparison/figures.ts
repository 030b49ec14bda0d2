import { after, before, fold, spanOf } from "@/lib/core/confidentiality/text";
import type { Span } from "@/lib/core/confidentiality/types";
import {
  currencyAround,
  numeralsIn,
  SPELLED,
  spelledValue,
} from "@/lib/core/confidentiality/values/amounts";
import { datesIn } from "@/lib/core/confidentiality/values/dates";

export interface Figure extends Span {
  /** In the smallest of its kindred units, so that a year is twelve months. */
  value: string;
  /** Empty for a bare number. */
  unit: string;
  /** Words such as “one” and “annual” can stand for a figure, but are too common to demand one. */
  faint: boolean;
}

type Counted = Span & { value: number };

const UNITS: [written: string, unit: string, size: number][] = [
  ["%|per ?cent", "%", 1],
  ["bps?|basis points?", "%", 0.01],
  ["(?:business|working|banking) days?|bd", "business days", 1],
  ["(?:business|working) hours?", "business hours", 1],
  ["days?", "days", 1],
  ["weeks?|wks?", "days", 7],
  ["months?|mos?|mths?", "months", 1],
  ["years?|yrs?", "months", 12],
  ["hours?|hrs?|h", "minutes", 60],
  ["minutes?|mins?", "minutes", 1],
  ["x|×|times", "%", 100],
];

/** It passes over the repetition in “twelve (12) months”, and words that do not change the unit. */
const BEFORE_UNIT = String.raw`^(?:\)|\s*\([\w\s.,-]{1,30}\))?[\s-]*(?:(?:calendar|consecutive|full|clear|further|additional)[\s-]+){0,2}`;
const UNIT_PATTERNS = UNITS.map(([written, unit, size]) => ({
  pattern: new RegExp(`${BEFORE_UNIT}(?:${written.replaceAll(" ", "[\\s-]")})(?!\\p{L})`, "iu"),
  unit,
  size,
}));

const CURRENCIES: [RegExp, string][] = [
  [/^(?:(?:usd?|unitedstates)?(?:\$|dollars?)|usd)$/, "usd"],
  [/£|gbp|pound|sterling/, "gbp"],
  [/€|eur/, "eur"],
];

const IN_WORDS: [RegExp, value: number, unit: string][] = [
  [/\b(?:an? year|annual(?:ly)?|yearly|per annum)\b/gi, 12, "months"],
  [/\b(?:a month|monthly)\b/gi, 1, "months"],
  [/\b(?:a week|weekly)\b/gi, 7, "days"],
  [/\b(?:twice|double)\b/gi, 200, "%"],
  [/\btwice\b/gi, 2, ""],
  [/\bonce\b/gi, 1, ""],
];

/** What makes a bare number the name of something, such as a clause. */
const NAMED =
  /(?:\b(?:sections?|clauses?|articles?|art|paragraphs?|schedule|exhibit|annex|appendix|part|pages?|lines?|rows?|step|fall-?back|option|position|rule|contract|tier|version|no)\.?\s*|[§#]\s*|\b[a-z]|\d[.(])$/i;
const RANGE = /^\)?\s*(?:[-–—/]|to|or|and)\s*$/i;
const REPETITION = /^\s*\(\s*$/;

/** Every amount, period, percentage, date and count in a sentence, however it is written. */
export function figuresIn(text: string): Figure[] {
  const dates = [...datesIn(text)].map(({ from, to, keys }) => {
    return { from, to, value: keys.join(), unit: "date", faint: false };
  });
  const numbers = numbersIn(text).filter(
    ({ from }) => !dates.some((date) => date.from <= from && from < date.to),
  );

  // From the right, since the start of a range takes the unit of its end.
  const figures: Figure[] = [];
  let size = 1;
  for (const number of numbers.toReversed()) {
    const next = figures[0];
    const gap = next ? text.slice(number.to, next.from) : "";
    const own = measure(text, number);
    if (!own && NAMED.test(before(text, number.from))) continue;
    const ranged = next && RANGE.test(gap) ? { unit: next.unit, size } : null;
    const found = { ...number, unit: "", size: 1, ...(own ?? ranged) };
    const { from, to, unit } = found;
    const value = String(Number((found.value * found.size).toFixed(6)));
    size = found.size;
    const repeats = next?.value === value && (to > next.from || REPETITION.test(gap));
    if (repeats) figures[0] = { ...next, from, to: Math.max(to, next.to) };
    else figures.unshift({ from, to, value, unit, faint: /^one$/i.test(text.slice(from, to)) });
  }
  return [...figures, ...dates, ...impliedIn(text)];
}

/** A bare number agrees with any unit, which may stand in a column’s heading. */
export function isSameFigure(a: Figure, b: Figure): boolean {
  if (a.unit === b.unit) return a.value === b.value;
  const [bare, other] = a.unit === "" ? [a, b] : [b, a];
  if (bare.unit !== "") return false;
  const sizes = UNITS.filter(([, unit]) => unit === other.unit).map(([, , size]) => size);
  return [1, ...sizes].some((size) => Number(bare.value) * size === Number(other.value));
}

function numbersIn(text: string): Counted[] {
  const numbers = [...numeralsIn(text)].map(({ match, value }) => {
    const span = spanOf(match);
    // Only beside a euro sign does “1.250” have a thousands mark.
    const isEuro = /€|eur/i.test(currencyAround(text, span).join());
    const hasDecimals = /^\d+\.\d{3}(?![\d.,])/.test(match[0]) && !isEuro;
    return { ...span, value: hasDecimals ? value / 1000 : value };
  });
  // “Six and twelve” is two numbers, but “a hundred and twenty” is one.
  const parted = text.replace(/(?<!hundred|thousand|million) and /gi, " &&& ");
  for (const match of parted.matchAll(SPELLED)) {
    numbers.push({ ...spanOf(match), value: spelledValue(match[0]) });
  }
  return numbers.sort((a, b) => a.from - b.from);
}

function measure(text: string, { from, to }: Span): (Span & { unit: string; size: number }) | null {
  const [prefix, suffix] = currencyAround(text, { from, to });
  if (prefix || suffix) {
    const written = (prefix || suffix).toLowerCase().replace(/[\s.]/g, "");
    const known = CURRENCIES.find(([pattern]) => pattern.test(written))?.[1];
    const unit = known ?? (fold(written) || written);
    return { from: from - prefix.length, to: to + suffix.length, unit, size: 1 };
  }
  for (const { pattern, unit, size } of UNIT_PATTERNS) {
    const written = pattern.exec(after(text, to, 70))?.[0];
    if (written) return { from, to: to + written.length, unit, size };
  }
  return null;
}

function impliedIn(text: string): Figure[] {
  return IN_WORDS.flatMap(([pattern, value, unit]) =>
    [...text.matchAll(pattern)].map((match) => {
      return { ...spanOf(match), value: String(value), unit, faint: true };
    }),
  );
}
