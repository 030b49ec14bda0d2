import { before } from "../text";
import { isArticle, isForeignTerm, isGerman } from "../vocabulary/foreign";
import { mayBeGivenName } from "../vocabulary/given-names";
import { type Candidate, EVIDENCE, party, person } from "./candidate";
import { follows, isAmongEnglish, isShouted, opensSentence, runFrom, type Word } from "./words";

const cue = (words: string): RegExp =>
  new RegExp(String.raw`(?<!\p{L})(?:${words})[\s,:]{0,3}[«„“"]?\s?$`, "iu");

const BEFORE_A_PERSON = cue(
  String.raw`herrn?|frau|rechtsanw[aä]lt(?:in)?|monsieur|madame|ma[iî]tre|mlle|señora?|don|doña|dña\.|signora?|sig\.|dott\.|senhora?|dhr\.|mevr\.|господин\p{L}{0,2}|госпож\p{L}{1,2}|г-н\p{L}{0,2}|г-ж\p{L}{1,2}|гражданин\p{L}{0,2}|ип|κύρι\p{L}{1,2}|κυρί\p{L}{1,2}|κ\.|κα`,
);
const BEFORE_A_PARTY = cue(
  String.raw`firma|(?:mandant(?:in|en)?|gegenseite)(?: ist| heißt)?|wir vertreten(?: die)?|(?:vertrag|vereinbarung|nda|streit) (?:mit|von|zwischen)(?: der)?|klage gegen(?: die)?|société|notre cliente?(?: est)?|empresa|sociedad|nuestr[oa] client[ea](?: es)?|società|ооо|оао|зао|пао|ао|тов|компани\p{L}{1,2}|фирм\p{L}{1,2}|клиент\p{L}{0,2}|банк\p{L}{0,2}|εταιρε?ία\p{L}?|πελάτης μας(?: είναι)?(?: [ηο])?`,
);
const GREEK_LEGAL_FORM = /^(?:αε|επε|ικε|οε|αβεε)$/;
const RUSSIAN_PERSON = /(?:ов|ев|ин|вич|вн|ск)(?:а|у|е|ы|ой|ым|ом|ем|ий|ая|ого|ому)?$/;
/** Endings that make a German noun, where every noun has a capital. */
const GERMAN_NOUN = /(?:ung|heit|keit|schaft|tion|nis|frist|recht)(?:en|s|se)?$/;

/** Names in other languages that have capitals. Without a dictionary, the context must decide. */
export function* foreignNamesIn(text: string, words: Word[]): Generator<Candidate> {
  const alsoLowerCase = new Set(words.filter(({ capital }) => !capital).map(({ key }) => key));
  let readTo = 0;
  for (const [index, word] of words.entries()) {
    if (word.from < readTo || !word.capital || isForeignTerm(word.key)) continue;
    const lead = before(text, word.from);
    const titled = BEFORE_A_PERSON.test(lead);
    const announced = titled || BEFORE_A_PARTY.test(lead);
    if (word.rarity === "generic" || (!announced && word.rarity !== "coined")) continue;

    const inGerman = isAmongGerman(words, index);
    const name = runFrom(words, index, (one) => isNameWord(one) && !(inGerman && isNoun(one)));
    const [last, next] = [name.at(-1), words[index + name.length]];
    if (!last) continue;
    const incorporated = next?.capital === true && GREEK_LEGAL_FORM.test(next.key);
    const standsOut =
      !inGerman && !alsoLowerCase.has(word.key) && hasTellingCapital(words, index, name);
    if (!announced && !incorporated && !standsOut) continue;

    readTo = last.to;
    const personal = titled || (!announced && !incorporated && looksPersonal(name));
    const evidence = announced || incorporated ? EVIDENCE.context : EVIDENCE.spelling;
    yield (personal ? person : party)(text, name, evidence);
  }
}

function isNameWord({ capital, rarity, key }: Word): boolean {
  return capital && rarity !== "generic" && !isForeignTerm(key) && !GREEK_LEGAL_FORM.test(key);
}

function isNoun({ key }: Word): boolean {
  return GERMAN_NOUN.test(key);
}

function isAmongGerman(words: Word[], index: number): boolean {
  return (
    words.slice(Math.max(index - 12, 0), index + 12).filter(({ key }) => isGerman(key)).length > 1
  );
}

function hasTellingCapital(words: Word[], index: number, name: Word[]): boolean {
  const [previous, first] = [words[index - 1], words[index]];
  if (!first || isShouted(first) || first.key.length < 3 || isAmongEnglish(words, index))
    return false;
  // Any word may open a sentence, but a second capital after it is a name's.
  if (opensSentence(first)) return name.length > 1 && looksPersonal(name);
  const elided = /['’]$/.test(first.gap);
  if (previous && isArticle(previous.key) && (follows(previous, first) || elided)) return false;
  return !/[`_/<{]$/.test(first.gap);
}

function looksPersonal(name: Word[]): boolean {
  const [first] = name;
  if (first && mayBeGivenName(first.key)) return true;
  const isGreek = name.length > 1 && name.every(({ text }) => /^\p{sc=Greek}+$/u.test(text));
  return isGreek || name.some(({ text }) => RUSSIAN_PERSON.test(text));
}
