import { Effort } from "@/lib/core/merge/effort";
import { hunksBetween } from "@/lib/core/merge/hunks";
import type { TextEdit } from "@/lib/core/skill-file";
import { type Span, textOf } from "../blocks";
import type { Letter, Words } from "../layout/units";
import { runsOf, type SpeltSpan } from "../to-phrasing";
import { asTyped, spell, type Surroundings } from "./spell";
import { isRespelt, isSameLook, type Token, tokensOf } from "./tokens";

/** The old tokens from `from` up to `to` give way to `added`. */
interface Change {
  from: number;
  to: number;
  added: SpeltSpan[];
}

/** What becomes of one old token. */
interface Slot {
  token: Token<Letter>;
  becomes: SpeltSpan[];
  edits: TextEdit[];
  /** It cannot be written again without the token before it. */
  isBound: boolean;
  needsMarks: boolean;
}

/**
 * The edits that make some words of the source read as they now do in Word. A change goes between
 * the marks that are there. Only where it cannot is the emphasis or link round it written again.
 */
export function carryWords(
  source: string,
  words: Words,
  returned: readonly Span[],
  surroundings: Surroundings,
): TextEdit[] {
  const isCode = surroundings.kind === "code";
  const hasLooks = !isCode && surroundings.kind !== "plain";
  const [old, now] = [tokensOf(words.letters, isCode), tokensOf(returned, isCode)];
  const changes = changesBetween(source, old, now, hasLooks);
  if (changes.length === 0) return [];
  if (old.length === 0) {
    const insert = spell(
      changes.flatMap(({ added }) => added),
      surroundings,
    );
    return [{ from: words.from, to: words.to, insert }];
  }

  const slots = old.map((token, at): Slot => {
    const outer = token.letters[0]?.outer;
    const isBound = outer !== undefined && outer === old[at - 1]?.letters.at(-1)?.outer;
    const becomes = token.letters.map((letter) => kept(source, letter));
    return { token, becomes, edits: [], isBound, needsMarks: false };
  });
  for (const change of changes) {
    const edit = editInPlace(old, change, surroundings, hasLooks);
    enter(change, edit, slots);
  }
  return stretchesOf(slots).flatMap((stretch) => {
    if (!stretch.some(({ needsMarks }) => needsMarks)) return stretch.flatMap(({ edits }) => edits);
    const [first, last] = [stretch[0]?.token.letters[0], stretch.at(-1)?.token.letters.at(-1)];
    const insert = spell(
      stretch.flatMap(({ becomes }) => becomes),
      surroundings,
    );
    return { from: (first?.outer ?? first)?.from ?? 0, to: (last?.outer ?? last)?.to ?? 0, insert };
  });
}

function changesBetween(
  source: string,
  old: Token<Letter>[],
  now: Token[],
  hasLooks: boolean,
): Change[] {
  const [oldKeys, keys] = [old.map(({ key }) => key), now.map(({ key }) => key)];
  const hunks = hunksBetween(oldKeys, keys, new Effort([...oldKeys, ...keys]));
  const changes: Change[] = [];
  let [oldAt, at] = [0, 0];

  function compareAlikeUpTo(end: number): void {
    for (; oldAt < end; oldAt += 1, at += 1) {
      const [token, shown] = [old[oldAt] as Token<Letter>, now[at] as Token];
      if (isRespelt(token, shown)) {
        changes.push({ from: oldAt, to: oldAt + 1, added: shown.letters });
        continue;
      }
      const { key, letters } = token;
      const lookAt = (index: number): Span["look"] =>
        (shown.letters[index] ?? shown.letters[0])?.look ?? {};
      if (!hasLooks || key.trim() === "" || letters[0]?.note !== undefined) continue;
      if (letters.every(({ look }, index) => isSameLook(look, lookAt(index)))) continue;
      const added = letters.map((letter, index) =>
        kept(source, { ...letter, look: lookAt(index) }),
      );
      changes.push({ from: oldAt, to: oldAt + 1, added });
    }
  }

  for (const { from, to, insert } of hunks) {
    compareAlikeUpTo(from);
    changes.push({
      from,
      to,
      added: now.slice(at, at + insert.length).flatMap(({ letters }) => letters),
    });
    [oldAt, at] = [to, at + insert.length];
  }
  compareAlikeUpTo(old.length);
  return changes;
}

/** A letter that is written again keeps any odd spelling, and what Word could not show of it. */
function kept(source: string, letter: Letter): SpeltSpan {
  const { text, look, unshown, isVerbatim, note } = letter;
  const written = source.slice(letter.from, letter.to);
  const isOdd = !look.code && (isVerbatim === true || written !== text || /[*_<~&\\]/.test(text));
  const whole = { ...look, bold: look.bold || unshown?.bold, link: look.link ?? unshown?.link };
  return { text, note, look: whole, markdown: isOdd ? written : undefined };
}

/** Nothing if the change would need marks of its own, or would spoil those that are there. */
function editInPlace(
  old: Token<Letter>[],
  { from, to, added }: Change,
  surroundings: Surroundings,
  hasLooks: boolean,
): TextEdit | undefined {
  const removed = old.slice(from, to).flatMap(({ letters }) => letters);
  const [left, right] = [old[from - 1]?.letters.at(-1), old[to]?.letters[0]];
  const [first, last] = [removed[0], removed.at(-1)];
  const text = textOf(added);
  const looks = added.filter((one) => one.text.trim() !== "" && one.note === undefined);
  const suits = ({ look }: Pick<Span, "look">): boolean =>
    looks.every((one) => isSameLook(one.look, look));
  const bare = (): string =>
    spell(
      added.map((one) => ({ ...one, look: {} })),
      surroundings,
    );

  if (!hasLooks) {
    const start = first?.from ?? left?.to ?? right?.from ?? 0;
    return { from: start, to: last?.to ?? start, insert: bare() };
  }
  if (!first && suits({ look: {} }) && (!left?.outer || left.outer !== right?.outer)) {
    const place = left ? (left.outer ?? left).to : ((right?.outer ?? right)?.from ?? 0);
    return { from: place, to: place, insert: bare() };
  }

  const host = first ?? [left, right].find((letter) => letter && suits(letter));
  const isWhole = removed.every((letter, at) => at === 0 || letter.from === removed[at - 1]?.to);
  if (!host || !suits(host) || !isWhole) return undefined;
  const start = first?.from ?? (host === left ? host.to : host.from);
  const end = last?.to ?? start;
  // No mark is read as one if it has a space or nothing inside it.
  const within =
    (left?.to === start ? left.text : "") + text + (right?.from === end ? right.text : "");
  const opensBadly = left?.to !== start && !/^\S/.test(within);
  const closesBadly = right?.from !== end && !/\S$/.test(within);
  if (host.outer && (opensBadly || closesBadly)) return undefined;
  if (!host.look.code) return { from: start, to: end, insert: bare() };
  if (/[`\n|]/.test(text) || added.some(({ note }) => note !== undefined)) return undefined;
  return { from: start, to: end, insert: asTyped(text) };
}

/** New marks take in the token on each side, since that decides whether they are read as marks. */
function enter({ from, to, added }: Change, edit: TextEdit | undefined, slots: Slot[]): void {
  const slot = slots[Math.min(from, slots.length - 1)] as Slot;
  for (const removed of slots.slice(from, to)) removed.becomes = [];
  slot.becomes = from < slots.length ? added.concat(slot.becomes) : slot.becomes.concat(added);
  const reach = edit && to > from ? slots.slice(from + 1, to) : slots.slice(from, to + 1);
  for (const bound of reach) bound.isBound = true;
  if (edit) slot.edits.push(edit);
  else slot.needsMarks = true;
}

function stretchesOf(slots: readonly Slot[]): Slot[][] {
  let stretch = 0;
  return runsOf(slots, ({ isBound }) => (isBound ? stretch : ++stretch));
}
