import { after, before, spanOf } from "../text";
import { SPELLED, spelledValue } from "./amounts";
import type { Mention } from "./mention";

const FIGURE = /(?<![\d.,٫])[\d٠-٩０-９]{1,4}(?:[.,٫．][\d٠-٩０-９]{1,4})?(?![\d٠-٩０-９])/g;
/** In an address, "%20" is a space. */
const PER_CENT =
  /^[\s\u00a0\u202f-]?(?:%(?![\dA-F]{2})|[％٪]|(?:per ?cent(?:age points?)?|pct|prozent|pour ?cent|por ?ciento|per cento|процент\p{L}{0,2}|τοις εκατό|بالمئة|بالمائة|في المائة|في المئة|אחוז(?:ים)?)(?!\p{L})|パーセント|퍼센트)/iu;
const BASIS_POINTS = /^\s?(?:bps?|basis points?)\b/i;
const PER_CENT_BEFORE = /(?:百分之|(?<!\S)[%٪])$/;

/** Rates, shares and discounts. "100%" and "0%" say nothing about a client. */
export function* percentagesIn(text: string): Generator<Mention> {
  for (const match of text.matchAll(FIGURE)) yield* asPercentage(text, match, valueOf(match[0]));
  for (const match of text.matchAll(SPELLED)) {
    yield* asPercentage(text, match, spelledValue(match[0]));
  }
}

function* asPercentage(text: string, match: RegExpExecArray, value: number): Generator<Mention> {
  const { from, to } = spanOf(match);
  const rest = after(text, to, 24);
  const points = BASIS_POINTS.exec(rest)?.[0];
  const suffix = points ?? PER_CENT.exec(rest)?.[0] ?? "";
  const prefix = suffix ? "" : (PER_CENT_BEFORE.exec(before(text, from, 4))?.[0] ?? "");
  const percentage = points ? value / 100 : value;
  if (!(prefix || suffix) || percentage === 0 || percentage === 100) return;
  yield { from: from - prefix.length, to: to + suffix.length, keys: [`${percentage}%`], hints: [] };
}

function valueOf(figure: string): number {
  const western = figure
    .normalize("NFKC")
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - "٠".charCodeAt(0)));
  return Number(western.replace(/[,٫]/, "."));
}
