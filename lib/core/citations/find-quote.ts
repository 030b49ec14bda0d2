export interface Span {
  from: number;
  to: number;
}

/** It may go on to give the page's printed number, or to say that the page was scanned. */
export const PAGE_MARKER = /^\[Page \d+(?:, (?:numbered|recognised|poorly recognised) .*)?\]$/gm;

const QUOTATION_MARK = /["'“”‘’„‚«»‹›`´]/g;
const HYPHEN = /[\u2010\u2011]/g;
const FILLER = /[\s\u00ad\u200b-]/;
/** Scripts that put no spaces between words can break a line, or end a quotation, anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;
const NEIGHBOURS = 8;

/**
 * Ways in which the text just before a point and just after it are one word or figure. Each is
 * tested against both, with a NUL at the point.
 */
const UNBREAKABLE = [
  // 1,000 and 1.5, 1 000 000, 30-60, and -5
  /\d[.,]\0\d|\d\0[.,]\d|\d[^\S\n]\0\d{3}\b|\d\0[^\S\n]\d{3}\b|\d-\0\d|\d\0-\d|[\s(]-\0\d/u,
  // non-exclusive and interest-free, also at the end of a line
  /\p{L}(?:-|[-\u00ad][^\S\n]*\n\s*)\0\p{L}|\p{L}\0(?:-|[-\u00ad][^\S\n]*\n\s*)\p{L}/u,
  // can't and n'est, but neither Buyer's nor l'acheteur
  /[\p{L}\d]\0'(?!s\b)[\p{L}\d]|(?<!\b[ldLD]|qu)(?<=[\p{L}\d])'\0[\p{L}\d]/u,
];

/**
 * A text in which quotations are looked up. It tolerates white space, hyphens at the ends of lines
 * and the style of quotation marks. It never tolerates a different word, figure or capital.
 */
export class QuotableText {
  private readonly text: string;
  /** The text without spaces and hyphens, and where each of its characters came from. */
  private readonly dense: string;
  private readonly offsets: number[] = [];

  constructor(text: string) {
    // Every replacement keeps the length, so that offsets still point into the original.
    this.text = text
      .replace(PAGE_MARKER, (marker) => " ".repeat(marker.length))
      .replace(QUOTATION_MARK, "'")
      .replace(HYPHEN, "-");
    for (let index = 0; index < this.text.length; index += 1) {
      if (!FILLER.test(this.text.charAt(index))) this.offsets.push(index);
    }
    this.dense = this.offsets.map((index) => this.text[index]).join("");
  }

  find(quote: string): Span | null {
    return this.findAll(quote).next().value ?? null;
  }

  *findAll(quote: string): Generator<Span, undefined> {
    const sought = new QuotableText(quote);
    const { length } = sought.dense;
    if (length === 0) return;
    let at = -1;
    while ((at = this.dense.indexOf(sought.dense, at + 1)) >= 0) {
      const span = { from: this.offsetOf(at), to: this.offsetOf(at + length - 1) + 1 };
      const isSigned = sought.gapBefore(0).endsWith("-");
      const standsAlone = (isSigned || this.isBoundary(span.from)) && this.isBoundary(span.to);
      if (standsAlone && this.gapsAgree(sought, at)) yield span;
    }
  }

  /** "30 days" is not in "130 days", nor "$1,000" in "$1,000,000", nor "exclusive" in "non-exclusive". */
  private isBoundary(at: number): boolean {
    const before = this.visible(at - 1, -1);
    const after = this.visible(at, 1);
    const shown = (text: string): string => text.replaceAll("\u00ad", "");
    if (joins(shown(before).slice(-1), shown(after).charAt(0))) return false;
    return !UNBREAKABLE.some((pattern) => pattern.test(`${before}\0${after}`));
  }

  /** A few characters in one direction, past the zero-width spaces that stand for marks. */
  private visible(start: number, step: 1 | -1): string {
    let seen = "";
    for (let at = start; this.text[at] && seen.length < NEIGHBOURS; at += step) {
      const character = this.text.charAt(at);
      if (character !== "\u200b") seen = step > 0 ? seen + character : character + seen;
    }
    return seen;
  }

  private gapsAgree(sought: QuotableText, at: number): boolean {
    // A minus sign is part of its figure.
    if (sought.gapBefore(0).includes("-") && !this.gapBefore(at).includes("-")) return false;
    for (let index = 1; index < sought.dense.length; index += 1) {
      const [left = "", right = ""] = [sought.dense[index - 1], sought.dense[index]];
      if (!sameGap(this.gapBefore(at + index), sought.gapBefore(index), left, right)) return false;
    }
    return true;
  }

  private gapBefore(index: number): string {
    const start = index === 0 ? 0 : this.offsetOf(index - 1) + 1;
    return this.text.slice(start, this.offsetOf(index));
  }

  private offsetOf(index: number): number {
    return this.offsets[index] ?? this.text.length;
  }
}

function joins(left: string, right: string): boolean {
  return [left, right].every((side) => WORD_CHARACTER.test(side) && !UNSPACED.test(side));
}

function sameGap(ours: string, theirs: string, left: string, right: string): boolean {
  if (ours === theirs) return true;
  const readings = (gap: string): string[] => {
    const hyphens = gap.replace(/[^-]/g, "");
    const breaksWord = /^[-\u00ad][^\S\n]*\n\s*$/.test(gap) && /^\p{L}{2}$/u.test(left + right);
    if (breaksWord) return ["-", ""];
    // A space counts only where it parts two words: "not able" is not "notable".
    return [hyphens || (/\s/.test(gap) && joins(left, right) ? " " : "")];
  };
  return readings(ours).some((reading) => readings(theirs).includes(reading));
}
