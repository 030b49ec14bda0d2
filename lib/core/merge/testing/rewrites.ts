import type { Versions } from "..";

/** Made-up words, of which a few are common and most are rare, as in prose. */
function prose(length: number, seed: number, vocabulary: number, wordsPerLine: number): string {
  let state = seed;
  let text = "";
  for (let count = 1; text.length < length; count += 1) {
    state = (state * 48_271) % 2_147_483_647;
    const word = Math.floor((vocabulary + 1) ** (state / 2_147_483_647));
    text += `w${word.toString(36)}${count % wordsPerLine === 0 ? "\n" : " "}`;
  }
  return text;
}

/** Mine adds a word to every thousand characters or so. */
function versions(base: string, theirs: string): Versions<string> {
  return { base, mine: base.replace(/[^]{1000}\S*/g, "$& EDIT"), theirs };
}

function rewritten(vocabulary: number, wordsPerLine: number): (length: number) => Versions<string> {
  return (length) =>
    versions(
      prose(length, 1, vocabulary, wordsPerLine),
      prose(length, 2, vocabulary, wordsPerLine),
    );
}

function repeated(before: string, after: string): (length: number) => Versions<string> {
  return (length) => {
    const times = length / Math.max(before.length, after.length);
    return versions(before.repeat(times), after.repeat(times));
  };
}

/** Texts of a given length that are hard to compare. */
export const REWRITES = {
  "Rewritten paragraphs": rewritten(20_000, 80),
  "Rewrites of one endless line": rewritten(20_000, Infinity),
  "Three words in any order": rewritten(3, 12),
  "Lines of one word": rewritten(50, 1),
  "Changes to a repeated clause": repeated(
    "The Seller shall pay within thirty days.\n\n",
    "The Buyer may pay within sixty days.\n\n",
  ),
  "Changes under thousands of headings": repeated("# A\nb c\n", "# A\nb d\n"),
};
