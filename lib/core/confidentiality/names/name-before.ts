import { before, wordSet } from "../text";
import { INSTITUTIONS, isTrade, SURE_FORMS } from "../vocabulary/companies";
import { isFunctionWord } from "../vocabulary/english";
import { isDocumentWord, isRole } from "../vocabulary/legal";
import { follows, isInitial, isRare, opensSentence, type Word } from "./words";

const LONGEST_NAME = 7;
const PARTICLES = wordSet("of and de del della di du des da do la le van von der und et y");
/** Verbs that open an instruction, and so have a capital just before a name. */
const IMPERATIVES =
  wordSet(`advise ask assume call check compare confirm contact dear describe draft
  email ensure flag give identify inform invoice name notify pay protect remind represent review see
  send sue summarise summarize tell treat use verify warn write`);
/** German gives these a capital too. */
const GERMAN_LEAD_IN = /^(?:Die|Der|Firma|Mandant(?:in)?|Unsere?|\p{L}*[Vv]ertrag)$/u;
/** A line this long was broken by the margin, so a name may run on from it. */
const WRAPPED_LINE = 50;

export function isNameWord(word: Word): boolean {
  if (isInitial(word)) return word.key !== "a" && word.key !== "i";
  const grammar = isFunctionWord(word.key) && !/^(?:all|us)$/.test(word.key);
  return (
    word.capital &&
    !grammar &&
    !isDocumentWord(word.key) &&
    !SURE_FORMS.has(word.key) &&
    !GERMAN_LEAD_IN.test(word.text)
  );
}

/** The capitalised words that lead up to the word at `end`, with the small words that join them. */
export function capitalsBefore(text: string, words: Word[], end: number): Word[] {
  const name: Word[] = [];
  for (const word of words.slice(Math.max(end - LONGEST_NAME, 0), end).reverse()) {
    if (!isJoined(text, word, name) || !belongs(word, name)) break;
    name.unshift(word);
  }
  while (name[0] && !isNameWord(name[0]) && !/\d/.test(name[0].key)) name.shift();
  const [first, second] = name;
  if (!first || !second) return name;
  const verb = IMPERATIVES.has(first.key) && opensSentence(first);
  return verb || (isRole(first.key) && isRare(second)) ? name.slice(1) : name;
}

function isJoined(text: string, word: Word, name: Word[]): boolean {
  const [next] = name;
  if (!next || follows(word, next) || /^(?: ?[&+] ?|['’][sS]? | \(|\) )$/.test(next.gap))
    return true;
  if (next.gap === ".") return next.key === "com";
  if (next.gap === ". ") return word.key === "st";
  // As in "Example, Sample & Fictional LLP".
  if (next.gap === ", ") return word.rarity !== "generic" && name.some(({ gap }) => gap === " & ");
  const line = before(text, word.to, WRAPPED_LINE);
  return /^ ?\r?\n *$/.test(next.gap) && line.length === WRAPPED_LINE && !line.includes("\n");
}

function belongs(word: Word, [next, afterNext]: Word[]): boolean {
  // "Bank of" and "Research and" are inside a name, but "Director of" and "Fictiva and" are not.
  if (next?.key === "of") return INSTITUTIONS.has(word.key) && word.capital;
  if (next?.key === "and") {
    const ordinary = word.rarity === "common" || word.rarity === "uncommon" || isTrade(word.key);
    return isNameWord(word) && (!afterNext || (ordinary && afterNext.rarity !== "coined"));
  }
  if (isNameWord(word) || word.key === "com" || PARTICLES.has(word.key)) return true;
  return /\d/.test(word.key) && (!next || /\p{L}/u.test(word.key) || next.gap === "-");
}

/** The same for text without capitals, where only a rare word shows where the name starts. */
export function lowerCaseBefore(words: Word[], end: number): Word[] {
  const name: Word[] = [];
  for (const word of words.slice(Math.max(end - 3, 0), end).reverse()) {
    if (name[0] && !follows(word, name[0])) break;
    if (!isTrade(word.key) && (word.rarity === "generic" || /(?:ed|ing)$/.test(word.key))) break;
    name.unshift(word);
  }
  const start = name.findIndex(isRare);
  if (start !== -1) return name.slice(start);
  return name.length > 1 ? name : [];
}
