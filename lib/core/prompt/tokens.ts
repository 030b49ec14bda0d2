// Each model counts differently, so these are rules of thumb, fitted to OpenAI's o200k encoding.
// They are in hundredths of a token, so that sums are exact.

const LETTER = 22;
/** Many models give each digit a token. */
const DIGIT = 100;
/** Padding and rules, such as a row of spaces or underscores, pack very well. */
const REPEATED_MARK = 4;
const UNLISTED = 100;

/** For each range of UTF-16 code units that packs better or worse than the unlisted. */
const SCRIPTS: [first: number, last: number, cost: number][] = [
  [0x0300, 0x036f, 180], // Combining accents, which split their word
  [0x0370, 0x03ff, 39], // Greek
  [0x0400, 0x052f, 29], // Cyrillic
  [0x0530, 0x058f, 30], // Armenian
  [0x0590, 0x05ff, 44], // Hebrew
  [0x0600, 0x077f, 35], // Arabic
  [0x0900, 0x0dff, 35], // The scripts of India and Sri Lanka
  [0x0e00, 0x0e7f, 44], // Thai
  [0x10a0, 0x10ff, 30], // Georgian
  [0x1200, 0x139f, 200], // Ethiopic
  [0x3040, 0x9fff, 82], // Japanese and Chinese
  [0xac00, 0xd7af, 72], // Korean
];

const COSTS = new Uint8Array(0x10000).fill(UNLISTED).fill(LETTER, 0, 0x80).fill(DIGIT, 0x30, 0x3a);
for (const [first, last, cost] of SCRIPTS) COSTS.fill(cost, first, last + 1);

const MARKS = new Set(Array.from(" \t\n\u00a0_-.=*", (mark) => mark.charCodeAt(0)));

export function estimateTokens(text: string): number {
  let total = 0;
  let previous = NaN;
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    total += code === previous && MARKS.has(code) ? REPEATED_MARK : (COSTS[code] ?? UNLISTED);
    previous = code;
  }
  return Math.ceil(total / 100);
}
