import type { PdfPage } from "./open-pdf";

interface Placed {
  text: string;
  endsLine: boolean;
  /** Along and across the line of writing, whichever way the page is turned. */
  start: number;
  end: number;
  baseline: number;
  size: number;
}

// All as shares of the type's size.
const LEAST_RAISE = 0.2;
const NEXT_LINE = 0.8;
const WORD_GAP = 0.2;
const COLUMN_GAP = 1.5;
const SAME_SPOT = 0.1;

/** Ligatures, and the shapes that Arabic letters and Chinese radicals take in a font. */
const GLYPH_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/g;

/** The page's text in the order in which the file stores it, which is the order of writing. */
export async function readPageText(page: PdfPage): Promise<string> {
  // What is normalised is chosen below, so that no raised 2 or ½ can become plain digits.
  const { items } = await page.getTextContent({ disableNormalization: true });
  let text = "";
  let previous: Placed | undefined;
  let pending = "";
  for (const item of items) {
    if (!("str" in item)) continue;
    const current = place(item);
    if (current.text.trim() === "") {
      if (pending !== "\n") pending = current.endsLine ? "\n" : pending || current.text;
      continue;
    }
    if (previous && isOverprint(previous, current)) continue;
    text += previous ? continuation(previous, current, pending) : current.text;
    pending = current.endsLine ? "\n" : "";
    previous = current;
  }
  return plainForms(text).trim();
}

/** Fonts give look-alikes too, such as the Greek question mark for a semicolon. */
export function plainForms(text: string): string {
  return text.replace(GLYPH_FORMS, (form) => form.normalize("NFKC")).normalize("NFC");
}

function place(item: { str: string; hasEOL: boolean; width: number; transform: number[] }): Placed {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform;
  const scale = Math.hypot(a, b) || 1;
  const start = (x * a + y * b) / scale;
  return {
    text: item.str,
    endsLine: item.hasEOL,
    start,
    end: start + item.width,
    baseline: (y * a - x * b) / scale,
    size: Math.hypot(c, d),
  };
}

/** Some programs make bold by printing twice, which would turn 15 into 1515. */
function isOverprint(previous: Placed, current: Placed): boolean {
  const shift = Math.hypot(current.start - previous.start, current.baseline - previous.baseline);
  return current.text === previous.text && shift < current.size * SAME_SPOT;
}

/** The text with whatever must come before it to keep two numbers from running together. */
function continuation(previous: Placed, current: Placed, space: string): string {
  const size = Math.max(previous.size, current.size);
  const raise = (current.baseline - previous.baseline) / size;
  const gap = (current.start - previous.end) / size;
  if (space === "\n" || Math.abs(raise) > NEXT_LINE) return `\n${current.text}`;
  if (gap > COLUMN_GAP) return `\t${current.text}`;
  if (space !== "" || gap > WORD_GAP || gap < -1) return ` ${current.text}`;

  const joinsDigits = /\d[.,]?$/.test(previous.text) && /^[−-]?\d/.test(current.text);
  if (!joinsDigits || Math.abs(raise) < LEAST_RAISE) return current.text;
  return raise > 0 && current.size < previous.size ? `^(${current.text})` : ` ${current.text}`;
}
