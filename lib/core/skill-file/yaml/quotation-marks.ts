/** Word processors curl some marks and miss others, so the two ends need not match. */
const DOUBLE = /["“”„]/g;
const SINGLE = /['‘’]/g;

/**
 * The text inside the quotation marks that wrap a whole value. Null when there are none, or when
 * the first and last belong to different quotations, as in `"Buyer" means "you"`.
 */
export function insideQuotes(text: string): string | null {
  for (const family of [DOUBLE, SINGLE]) {
    const marks = Array.from(text.matchAll(family), (match) => match.index);
    if (marks.length < 2 || marks[0] !== 0 || marks.at(-1) !== text.length - 1) continue;

    const inner = marks.slice(1, -1).filter((index) => !isApostrophe(text, index));
    const [first] = inner;
    // In `"Define the "Act"` the last mark closes the inner quotation, and the outer is missing.
    if (inner.length % 2 === 1 && opensQuote(text, inner.at(-1) ?? 0)) return null;
    const closesEarly = first !== undefined && inner.length % 2 === 0 && !opensQuote(text, first);
    return closesEarly ? null : text.slice(1, -1);
  }
  return null;
}

function isApostrophe(text: string, index: number): boolean {
  return /^\p{L}['’]\p{L}$/u.test(text.slice(index - 1, index + 2));
}

function opensQuote(text: string, index: number): boolean {
  return (
    text[index] !== "”" &&
    (index === 1 || /[\s([]\\?$/.test(text.slice(Math.max(0, index - 2), index)))
  );
}

/**
 * What the author meant by a value whose quotation marks YAML misreads: the text without the marks
 * that were meant to wrap it, whether they are curly, unequal, or one was forgotten.
 */
export function meantText(written: string): string {
  const inside = insideQuotes(written) ?? withoutLoneMark(written);
  if (inside === written) return written;
  if (written.startsWith('"')) return inside.replaceAll('\\"', '"');
  return written.startsWith("'") ? inside.replaceAll("''", "'") : inside;
}

/** The items of `["lease, "rent"]`, in which each is mended alone. */
export function meantItems(written: string): string[] {
  const items = written.slice(1, -1).match(/\s*["“][^"“”]*["”]\s*(?=,|$)|[^,]+/g) ?? [];
  return items.map((item) => meantText(item.trim())).filter((item) => item !== "");
}

function withoutLoneMark(text: string): string {
  const count = (family: RegExp): number =>
    [...text.matchAll(family)].filter(({ index }) => !isApostrophe(text, index)).length;
  if (/^["“”„]/.test(text) && count(DOUBLE) % 2 === 1) return text.slice(1);
  if (/^['‘]/.test(text) && count(SINGLE) % 2 === 1) return text.slice(1);
  // After a number it may mean inches, and a last single mark may be a possessive's.
  if (/\D["”]$/.test(text) && count(DOUBLE) % 2 === 1) return text.slice(0, -1);
  return text;
}
