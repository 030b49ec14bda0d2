import { isEnglishWord } from "@/lib/core/confidentiality/vocabulary/english";

/** The start of a word, a hyphen that ends its line, the rest of the word, and what clings to that. */
const SPLIT = /(?<![\p{L}\d/@.-])(\p{L}{2,})[-\u2010]\n(\p{Ll}{2,})(?![\p{L}\d])([^\s[]*) ?/gu;
const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** As in "pre- and post-closing". */
const CONJUNCTION = /^(?:and|or|und|oder)$/;
const HYPHENATED_PREFIX = /^(?:non|self|ex|co|quasi)$/;

type Verdict = "one word" | "compound" | "unknown";

/**
 * Joins the words that a document splits at the ends of its lines. The hyphen of "non-exclusive"
 * stays, and so does any that is in doubt in a document that is not known to split words.
 */
export function joinSplitWords(pages: readonly string[]): readonly string[] {
  const whole = pages.join("\n");
  const splits = [...whole.matchAll(SPLIT)];
  if (splits.length === 0) return pages;
  const used = new Set<string>();
  for (const [word] of whole.replace(SPLIT, " ").toLowerCase().matchAll(WORD)) {
    const parts = word.split("-");
    parts.forEach((part, at) => used.add(part).add(`${parts[at - 1]}-${part}`));
  }

  const verdicts = splits.map(([, start = "", rest = ""]) => judge(start, rest, used));
  const count = (sought: Verdict): number =>
    verdicts.filter((verdict) => verdict === sought).length;
  const splitsWords = count("one word") > count("compound");
  return pages.map((page) =>
    page.replace(SPLIT, (split: string, start: string, rest: string, tail: string, at: number) => {
      const verdict = judge(start, rest, used);
      if (verdict === "compound" || (verdict === "unknown" && !splitsWords)) return split;
      const endsLine = /^\n?$/.test(page.charAt(at + split.length));
      const goesOn = split.endsWith(" ") && !endsLine;
      return `${start}${rest}${tail}${goesOn ? "\n" : ""}`;
    }),
  );
}

function judge(first: string, rest: string, used: ReadonlySet<string>): Verdict {
  const start = first.toLowerCase();
  if (used.has(`${start}-${rest}`)) return "compound";
  if (used.has(start + rest)) return "one word";
  if (CONJUNCTION.test(rest)) return "compound";
  const isWord = (word: string): boolean => used.has(word) || isEnglishWord(word);
  if (HYPHENATED_PREFIX.test(start) && isWord(rest)) return "compound";
  const areWords = isWord(start) && isWord(rest);
  // "Re-sign" is not "resign".
  if (isEnglishWord(start + rest)) return areWords ? "unknown" : "one word";
  return areWords ? "compound" : "unknown";
}
