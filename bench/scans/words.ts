import { diffArrays } from "diff";

export interface Score {
  printed: number;
  /** Printed words that came back, each counted at most as often as it was printed. */
  found: number;
  /** Printed words that came back in their order: the longest common subsequence. */
  inOrder: number;
  /** Words that came back but were not printed. */
  extra: number;
}

/**
 * What stands between spaces, less the punctuation at its ends. Case, figures and inner
 * punctuation must match, but not the style of an apostrophe, a quotation mark or a dash.
 */
function wordsOf(text: string): string[] {
  return text
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .split(/\s+/)
    .map((word) => word.replace(/^\p{P}+|\p{P}+$/gu, ""))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
}

export function score(printedText: string, recognisedText: string): Score {
  const [printed, recognised] = [wordsOf(printedText), wordsOf(recognisedText)];
  const found = common(printed.toSorted(), recognised.toSorted());
  const inOrder = common(printed, recognised);
  return { printed: printed.length, found, inOrder, extra: recognised.length - found };
}

function common(a: string[], b: string[]): number {
  const kept = diffArrays(a, b).filter((change) => !change.added && !change.removed);
  return kept.reduce((sum, change) => sum + change.value.length, 0);
}
