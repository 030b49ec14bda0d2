import { after, before } from "../text";
import { isTrade } from "../vocabulary/companies";
import { isEnglishWord, isFunctionWord } from "../vocabulary/english";
import { isForeignTerm } from "../vocabulary/foreign";
import { isGivenName, mayBeGivenName } from "../vocabulary/given-names";
import { isLegalWord } from "../vocabulary/legal";
import { type Candidate, EVIDENCE, party, person } from "./candidate";
import { isAmongEnglish, isInitial, isShouted, opensSentence, runFrom, type Word } from "./words";

/** A name that leads up to one of these belongs to a law, a court, a doctrine or a place. */
const NAMES_A_LAW =
  /^(?:\.?[ -](?:\p{Lu}[\p{L}.]*|and|of)){0,4}[ -](?:Acts?|Code|Convention|Treaty|Protocol|Regulations?|Directive|Rules?|Principles|Guidelines|Framework|Court|Tribunal|Circuit|Commission|County|Province|[Ll]aw|[Dd]octrine|[Tt]est|[Ff]actors)\b/u;
const NAMES_A_FORUM =
  /\b(?:laws?|courts?|state|commonwealth|province|district|county|republic) (?:of|in) $/i;
const CITES_A_CASE =
  /^[^\n]{0,70}?(?:,? \d{1,4} [A-Z][A-Za-z. \d]{1,14} \d{1,5}| \[(?:18|19|20)\d\d\] \d? ?[A-Z]{2})/;

/** Names known only by their spelling: a capital on a word that no dictionary has, or a given name. */
export function* unannouncedIn(text: string, words: Word[]): Generator<Candidate> {
  const jargon = new Set(words.filter(isLowerCaseCoinage).map(({ key }) => key));
  let readTo = 0;
  for (const [index, word] of words.entries()) {
    const given = mayBeGivenName(word.key);
    if (word.from < readTo || !(given || (isCoinedName(word) && !jargon.has(word.key)))) continue;
    const name = given ? personAt(words, index, word) : coinedAt(words, index, word);
    const last = name.at(-1);
    if (!last) continue;
    readTo = last.to;
    if (isPublic(text, word, last)) continue;
    const personal = (given || name.length > 1) && !name.some(({ key }) => isTrade(key));
    yield (personal ? person : party)(text, name, EVIDENCE.spelling);
  }
}

function isLowerCaseCoinage(word: Word): boolean {
  return word.rarity === "coined" && !word.capital && word.gap === " ";
}

/** Words all in capitals are more often abbreviations. */
function isCoinedName(word: Word): boolean {
  return word.rarity === "coined" && /^\p{L}?\p{Lu}\D*$/u.test(word.text) && !isShouted(word);
}

function personAt(words: Word[], index: number, given: Word): Word[] {
  if (!given.capital) {
    const sure = isGivenName(given.key) && !isEnglishWord(given.key);
    if (!sure || !isAmongEnglish(words, index)) return [];
    return runFrom(words, index, ({ rarity }) => rarity === "coined").slice(0, 2);
  }
  // The surname may be an ordinary word, but nothing after it may.
  let surnamed = false;
  const run = runFrom(words, index, (word) => {
    if (word === given || isInitial(word)) return true;
    const ordinary = word.capital && !isFunctionWord(word.key) && !isLegalWord(word.key);
    const accepted = isCoinedName(word) || (ordinary && !surnamed);
    surnamed = true;
    return accepted;
  });
  const name = run.slice(0, run.findLastIndex((word) => !isInitial(word)) + 1);
  const inProse = !opensSentence(given) && !words[index - 1]?.capital;
  const sure = isGivenName(given.key) || name.some(isCoinedName) || (name.length > 1 && inProse);
  return sure ? name : [];
}

function coinedAt(words: Word[], index: number, first: Word): Word[] {
  const inCode = /[`_/.<{]$/.test(first.gap);
  if (inCode || isForeignTerm(first.key) || !isAmongEnglish(words, index)) return [];
  const name = runFrom(
    words,
    index,
    (word) => isCoinedName(word) || (word.capital && isTrade(word.key)),
  );
  return name.length > 1 || first.key.length > 3 ? name : [];
}

function isPublic(text: string, first: Word, last: Word): boolean {
  const lead = before(text, first.from);
  const rest = after(text, last.to, 100);
  if (NAMES_A_LAW.test(rest) || NAMES_A_FORUM.test(lead)) return true;
  return (/ v\.? /.test(lead) || /^[^\n]{0,30} v\.? /.test(rest)) && CITES_A_CASE.test(rest);
}
