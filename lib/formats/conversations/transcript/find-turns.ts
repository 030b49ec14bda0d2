import { groupBy } from "@/lib/core/skill-file/group-by";
import type { Message } from "../types";
import type { Label } from "./labels";
import { isFieldName, roleOfName, roleOfQuestionLabel } from "./speakers";

export interface Turn extends Label {
  role: Message["role"];
}

/** Labels that a document might also have count only if the text starts with them, after a title. */
const LONGEST_HEADER = 200;
const MOST_SPEAKERS_TRIED = 20;

/**
 * A transcript labels its turns in one way throughout, and anything else is inside a message. So
 * each way is tried by itself, and the one that starts first, with both sides, wins.
 */
export function findTurns(labels: Label[], lines: string[]): Turn[] {
  const said = saidTurns(labels.filter(({ sign }) => sign === "said"));
  const others = labels.filter(({ sign }) => sign !== "said");
  const marked = others.filter((label) => !isBare(label));
  const atStart = (turns: Turn[]): Turn[] =>
    lines.slice(0, turns[0]?.line).join("").length <= LONGEST_HEADER ? turns : [];

  const named = knownTurns(marked, roleOfName);
  const bare = knownTurns(others.filter(isBare), roleOfName);
  const questions = atStart(knownTurns(marked, roleOfQuestionLabel));
  const strangers = atStart(strangersTurns(marked));
  // Two lines with a colon are weak evidence beside "User:" and "Assistant:".
  const weak = strangers.length < 3 && [said, named, bare].some(hasBothSides);
  const [earliest] = [said, named, bare, questions, weak ? [] : strangers]
    .filter(hasBothSides)
    .sort((a, b) => (a[0]?.line ?? 0) - (b[0]?.line ?? 0));
  return earliest ?? [said, named].find(isOneSidedChat) ?? [];
}

/** Only a name, on a line by itself. */
function isBare({ sign, markup }: Label): boolean {
  return sign === "alone" && markup === "plain";
}

function hasBothSides(turns: Turn[]): boolean {
  return new Set(turns.map(({ role }) => role)).size === 2;
}

/** A selection often misses the first label, and begins with the question itself. */
function isOneSidedChat([first]: Turn[]): boolean {
  if (!first || first.sign === "alone") return false;
  return first.line === 0 || (first.sign === "said" && first.role === "assistant");
}

/** As copied from a chat's page. A custom assistant goes by any name, but so does "The court said:". */
function saidTurns(labels: Label[]): Turn[] {
  const known = withRoles(labels, roleOfName);
  const [first] = known;
  if (!first || known.some(({ role }) => role === "assistant")) return known;
  const alone = labels.filter(({ speaker, rest }) => !roleOfName(speaker) && rest === "");
  const custom = mostFrequentSpeakers(alone)[0];
  return withRoles(labels, (speaker) => (speaker === custom ? "assistant" : roleOfName(speaker)));
}

function knownTurns(
  labels: Label[],
  roleOf: (speaker: string) => Turn["role"] | undefined,
): Turn[] {
  const turns = withRoles(labels, roleOf);
  // One person has one label, but may have asked several assistants.
  const styleOf = ({ role, speaker, markup }: Turn): string =>
    [role, markup, role === "user" ? speaker.replace(/ ?\d+$/, "") : ""].join();
  const styles = ["user", "assistant"]
    .flatMap((side) => turns.find(({ role }) => role === side) ?? [])
    .map(styleOf);
  return alternating(turns.filter((turn) => styles.includes(styleOf(turn))));
}

/** The first speaker, and whoever takes most turns with them. */
function strangersTurns(labels: Label[]): Turn[] {
  const possible = labels.filter(
    ({ speaker, name, sign }) =>
      roleOfName(speaker) ??
      (sign !== "alone" &&
        !isFieldName(speaker) &&
        !/ \p{Ll}/u.test(name) &&
        !roleOfQuestionLabel(speaker)),
  );
  const [first] = possible;
  if (!first) return [];
  const alike = possible.filter(({ markup }) => markup === first.markup);
  const speakers = mostFrequentSpeakers(alike);

  const [best = []] = speakers
    .filter((speaker) => speaker !== first.speaker)
    .slice(0, MOST_SPEAKERS_TRIED)
    .map((other) => {
      const reversed = roleOfName(first.speaker) === "assistant" || roleOfName(other) === "user";
      const [user, assistant] = reversed ? [other, first.speaker] : [first.speaker, other];
      const roles = new Map([[user, "user"] as const, [assistant, "assistant"] as const]);
      return alternating(withRoles(alike, (speaker) => roles.get(speaker)));
    })
    .sort((a, b) => b.length - a.length || knownCount(b) - knownCount(a));
  const onlyTwo = speakers.length === 2 && labels.every(({ speaker }) => !isFieldName(speaker));
  const withAssistant = best.some(({ speaker }) => roleOfName(speaker) === "assistant");
  return best.length > 2 || onlyTwo || withAssistant ? best : [];
}

function knownCount(turns: Turn[]): number {
  return turns.filter(({ speaker }) => roleOfName(speaker)).length;
}

function withRoles(labels: Label[], roleOf: (speaker: string) => Turn["role"] | undefined): Turn[] {
  return labels.flatMap((label) => {
    const role = roleOf(label.speaker);
    return role ? [{ ...label, role }] : [];
  });
}

function mostFrequentSpeakers(labels: Label[]): string[] {
  return [...groupBy(labels, ({ speaker }) => speaker)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([speaker]) => speaker);
}

/** Of one side's labels in a row, only one opens the turn: the first that starts a paragraph. */
function alternating(turns: Turn[]): Turn[] {
  const kept: Turn[] = [];
  for (const turn of turns) {
    const last = kept.at(-1);
    if (last?.role !== turn.role) kept.push(turn);
    else if (kept.length > 1 && !last.afterBlankLine && turn.afterBlankLine)
      kept.splice(-1, 1, turn);
  }
  return kept;
}
