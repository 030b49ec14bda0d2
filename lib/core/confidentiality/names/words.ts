import { fold, UNSPACED } from "../text";
import type { Span } from "../types";
import { isCompanyWord } from "../vocabulary/companies";
import { isCommonWord, isEnglishWord, isFunctionWord } from "../vocabulary/english";
import { isGivenName } from "../vocabulary/given-names";
import { isLegalWord } from "../vocabulary/legal";
import { isPublicName } from "../vocabulary/public-names";

const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}]){1,60}`;
/** "S.p.A" and "O'Example" are one word each. A possessive or a contraction is left in the gap. */
const WORD = new RegExp(
  String.raw`((?:\p{L}\.){1,4}\p{L}(?!\p{L})|(?:[OoDd]['’](?=\p{L}{3}))?${LETTERS})(?:['’](?:s|S|t|d|m|ll|re|ve)\b)?`,
  "gu",
);

/**
 * What a word is worth as a name.
 * - `generic`: grammar, roles, legal terms, places and kinds of company
 * - `common` and `uncommon`: in the dictionary
 * - `coined`: in no list, so probably a name
 */
type Rarity = "generic" | "common" | "uncommon" | "coined";

export interface Word extends Span {
  text: string;
  key: string;
  /** What stands between the word before and this one. */
  gap: string;
  /** Has a capital anywhere, as "eExample" does. */
  capital: boolean;
  rarity: Rarity;
}

export function wordsOf(text: string): Word[] {
  const seen = new Map<string, Pick<Word, "key" | "capital" | "rarity">>();
  const words: Word[] = [];
  let end = 0;
  for (const { 1: word = "", index: from } of text.matchAll(WORD)) {
    let facts = seen.get(word);
    if (!facts) {
      const key = fold(word);
      facts = { key, capital: /\p{Lu}/u.test(word), rarity: rarityOf(key) };
      seen.set(word, facts);
    }
    const { key, capital, rarity } = facts;
    const gap = text.slice(end, from);
    end = from + word.length;
    words.push({ from, to: end, text: word, key, gap, capital, rarity });
  }
  return words;
}

function rarityOf(key: string): Rarity {
  if (key.length < 2 || !/\p{L}/u.test(key) || /^\d+(?:st|nd|rd|th)$/.test(key)) return "generic";
  if (isFunctionWord(key) || isLegalWord(key) || isCompanyWord(key) || isPublicName(key)) {
    return "generic";
  }
  if (isGivenName(key)) return "coined";
  if (isCommonWord(key)) return "common";
  return isEnglishWord(key) ? "uncommon" : "coined";
}

/** Whether only a space or a hyphen parts a word from the one before, or the dot of an initial. */
export function follows(previous: Word | undefined, word: Word): boolean {
  if (!previous) return false;
  return /^(?:[ \u00a0]{1,3}|-)$/.test(word.gap) || (isInitial(previous) && word.gap === ". ");
}

export function isInitial(word: Word): boolean {
  return word.capital && /^\p{L}(?:\.\p{L})*$/u.test(word.text);
}

export function isShouted({ text }: Word): boolean {
  return !/\p{Ll}/u.test(text.replace(/s$/, ""));
}

export function isRare({ rarity }: Word): boolean {
  return rarity === "uncommon" || rarity === "coined";
}

export function opensSentence(word: Word): boolean {
  return word.from === word.gap.length || /[.!?:|\n]/.test(word.gap);
}

/** The words from `start` on that stand together and are all accepted. */
export function runFrom(words: Word[], start: number, accept: (word: Word) => boolean): Word[] {
  const run: Word[] = [];
  for (const word of words.slice(start, start + 6)) {
    if (!accept(word) || (run.length > 0 && !follows(run.at(-1), word))) break;
    run.push(word);
  }
  return run;
}

export function textOf(text: string, run: Word[]): string {
  return text.slice(run[0]?.from ?? 0, run.at(-1)?.to ?? 0);
}

/** In another language every word looks coined. A Latin word amid Arabic still stands out. */
export function isAmongEnglish(words: Word[], index: number): boolean {
  const isLatin = (word?: Word): boolean => /^\p{sc=Latin}/u.test(word?.key ?? "");
  const near = words
    .slice(Math.max(index - 12, 0), index + 12)
    .filter(({ capital, key }) => !capital && key.length > 1 && !/\d/.test(key));
  if (!isLatin(words[index])) return near.length > 0 && near.every(isLatin);
  const latin = near.filter(isLatin);
  const foreign = latin.filter(({ rarity }) => rarity === "coined").length;
  return foreign < 3 || foreign * 3 < latin.length;
}
