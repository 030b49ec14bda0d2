import { piecesOf, wordSet } from "@/lib/core/confidentiality/text";

const GRAMMAR = `a an the and or but if of to in on at by for from with as is are was be been it its
  this that these those we our us you your they their them any all each every other such than then
  shall will must may should can do does has have not no only up under over within into when where
  which who what so also s t br`;

/** They say which part of a rule something is, and nothing of what it is about. */
const LABELS = wordSet(`topic topics issue issues clause clauses provision item subject position
  positions preferred prefer fallback fallbacks fall back standard wording guidance note notes
  internal external approver approval approve unacceptable acceptable accept required rule rules
  playbook checklist workflow comment comments ask walk away side exception exceptions
  ideal want live compromise deal breaker red line sign signs off escalate escalation rationale`);

const IGNORED = new Set([...wordSet(GRAMMAR), ...LABELS]);
const STEM_LENGTH = 6;

export type Role = "preferred" | "fallback" | "unacceptable" | null;

const ROLE_CUE =
  /\b(?:(?<preferred>prefer(?:red|s)?)|(?<fallback>fall[\s-]?backs?)|unacceptable|escalate|never|refuse|reject|guidance|wording|note|approv\w+)\b/gi;

/** As a label or a column’s heading, more words name a position than do in a sentence. */
const ROLE_LABELS: [Role, RegExp][] = [
  ["unacceptable", /unacceptable|not accept|deal.?breaker|walk.?away|red.?line|refuse|reject/i],
  ["fallback", /fall.?back|acceptable|live with|compromise/i],
  ["preferred", /prefer|ideal|we want|we ask|opening|standard position/i],
];

/** The stems of the words that say what a text is about. */
export function wordsIn(text: string): string[] {
  const keys = piecesOf(text).map(({ key }) => key);
  return [...new Set(keys.filter((key) => !IGNORED.has(key) && !/\d/.test(key)).map(stem))];
}

export function hasLabel(text: string): boolean {
  return piecesOf(text).some(({ key }) => LABELS.has(key));
}

export function roleOf(label: string): Role {
  return ROLE_LABELS.find(([, pattern]) => pattern.test(label))?.[0] ?? null;
}

/** Which position a figure is: the last word before it that says, or else its label. */
export function roleAfter(words: string, label: string): Role {
  const cue = [...words.matchAll(ROLE_CUE)].at(-1)?.groups;
  if (!cue) return roleOf(label);
  if (cue.preferred) return "preferred";
  return cue.fallback ? "fallback" : null;
}

function stem(word: string): string {
  return word
    .replace(/(?<=...)ies$/, "y")
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=...)(?:ment|able|ation|ion|ing|ed|ly|al|e)$/, "")
    .replace(/(.)\1$/, "$1")
    .slice(0, STEM_LENGTH);
}
