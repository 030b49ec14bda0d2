import { after, before, wordSet } from "../text";
import { isTrade } from "../vocabulary/companies";
import { isFunctionWord } from "../vocabulary/english";
import { isLegalWord, isRole } from "../vocabulary/legal";
import { isCalendarWord, isHouseholdName } from "../vocabulary/public-names";
import { aliasesAfter } from "./aliases";
import { type Candidate, EVIDENCE, looksPersonal, party, person } from "./candidate";
import { isLegalForm } from "./companies";
import { DEALS_WITH, DEFINED_AS, DESCRIBED_AS, IS_THE_PARTY, SIGNS } from "./cues";
import { lowerCaseAt } from "./lower-case";
import { follows, isInitial, isRare, isShouted, runFrom, type Word } from "./words";

const HONORIFICS = wordSet(
  "mr mrs ms mx miss dr prof sir dame herr frau mme monsieur madame sr sra",
);
const SURNAME_PARTICLES = wordSet("van von der den de del da di du la le bin al el");

/** Names that the words around them announce: "Ms Example", "our client is example". */
export function* introducedIn(text: string, words: Word[]): Generator<Candidate> {
  for (const [index, word] of words.entries()) {
    const previous = words[index - 1];
    if (word.rarity === "generic" && !word.capital) continue;
    if (previous && isHonorific(previous, word)) {
      const name = personFrom(words, index);
      if (name.length > 0) yield person(text, name, EVIDENCE.title);
    } else if (word.capital) {
      const inRun = previous?.capital && previous.rarity !== "generic" && follows(previous, word);
      if (!inRun) yield* capitalised(text, words, index);
    } else if (word.rarity !== "common" || previous?.rarity === "generic") {
      yield* lowerCaseAt(text, words, index);
    }
  }
}

function isHonorific(title: Word, word: Word): boolean {
  if (!HONORIFICS.has(title.key) || !/^\.? $/.test(word.gap) || title.text === "MS") return false;
  if (word.capital) return title.capital || title.key !== "miss";
  return /^(?:mrs?|ms|dr)$/.test(title.key) && word.rarity !== "common";
}

function personFrom(words: Word[], index: number): Word[] {
  const lower = !words[index]?.capital;
  const name = runFrom(words, index, (word) => {
    if (lower) return word === words[index] || word.rarity === "coined";
    if (SURNAME_PARTICLES.has(word.key) || isInitial(word)) return true;
    return (
      word.capital &&
      !isFunctionWord(word.key) &&
      !isLegalWord(word.key) &&
      !HONORIFICS.has(word.key)
    );
  });
  return name.slice(
    0,
    name.findLastIndex((word) => !isInitial(word) && (lower || word.capital)) + 1,
  );
}

function* capitalised(text: string, words: Word[], index: number): Generator<Candidate> {
  const name = runFrom(words, index, isPartyWord);
  const [first, last] = [name[0], name.at(-1)];
  if (!first || !last) return;
  const lead = before(text, first.from);
  const rest = after(text, last.to, 90);

  if (SIGNS.test(lead)) {
    const signer = personFrom(words, index);
    if (isSigner(signer, lead)) yield person(text, signer, EVIDENCE.context);
  } else if (isDefined(name, lead, rest) || isAnnounced(name, lead)) {
    const individual = looksPersonal(name) || rest.startsWith(", an individual");
    const candidate = (individual ? person : party)(text, name, EVIDENCE.context);
    if (isDefined(name, lead, rest)) candidate.forms.push(...aliasesAfter(text, last.to, name));
    yield candidate;
  }
}

/** A form may be blank, or say "Authorized Officer". */
function isSigner(name: Word[], lead: string): boolean {
  if (name.some(({ key }) => isTrade(key))) return false;
  const coined = name.some((word) => word.rarity === "coined" && !isShouted(word));
  return coined || looksPersonal(name) || (name.length > 1 && /\/s\/\s*$/.test(lead));
}

function isDefined(name: Word[], lead: string, rest: string): boolean {
  const term = DEFINED_AS.exec(rest)?.[1]?.toLowerCase() ?? "";
  if (!isRole(term) && term !== "company" && !DESCRIBED_AS.test(rest)) return false;
  // After a comma or a number, it is the end of an address.
  return name.some(({ rarity }) => rarity !== "generic") && !/[,\d]\s*$/.test(lead);
}

function isAnnounced(name: Word[], lead: string): boolean {
  const telling = name.filter(({ rarity, key }) => rarity !== "generic" || isHouseholdName(key));
  const unlikeAWord = telling.length > 1 || telling.some(({ rarity }) => rarity === "coined");
  // After a label, any word would have a capital.
  if (IS_THE_PARTY.test(lead)) return lead.match(/:[\s*]+$/) ? unlikeAWord : telling.length > 0;
  return DEALS_WITH.test(lead) && (unlikeAWord || telling.some(isRare));
}

function isPartyWord(word: Word): boolean {
  const { key, capital } = word;
  if (isInitial(word)) return key !== "a" && key !== "i";
  return (
    capital &&
    !isFunctionWord(key) &&
    !isLegalWord(key) &&
    !isCalendarWord(key) &&
    !isLegalForm(word)
  );
}
