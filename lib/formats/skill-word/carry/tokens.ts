import { unescape } from "node:querystring";
import { type Look, lookKey, NOTE_MARK, type Span, textOf } from "../blocks";
import { isOwnAddress, runsOf } from "../to-phrasing";

/** A word, a mark or some white space. Two with the same key are the same to a reader. */
export interface Token<Unit extends Span = Span> {
  key: string;
  letters: Unit[];
}

const TOKEN = /\((?:c|r|tm)\)|\.{3}|-+>|-{2,}|\s+|(?:(?!\p{Ideographic})[\p{L}\p{M}\p{N}])+|./gisu;

/** What Word's AutoCorrect changes of its own accord, when someone types near it. */
const CORRECTED: [RegExp, string][] = [
  [/^[‘’‚]$/, "'"],
  [/^[“”„]$/, '"'],
  [/^(?:--|[–—‑])$/, "-"],
  [/^…$/, "..."],
  [/^©$/, "(c)"],
  [/^®$/, "(r)"],
  [/^™$/, "(tm)"],
  [/^(?:--?>|🡪|→)$/u, "->"],
];

/** No keyboard's sign, and no non-breaking hyphen, which Word gives back as a plain one. */
const CHOSEN_SIGN = /[^\p{ASCII}‑]/u;

/** `letters` have one UTF-16 unit each. White space at the edges is no part of a paragraph. */
export function tokensOf<Unit extends Span>(
  letters: readonly Unit[],
  isCode = false,
): Token<Unit>[] {
  const tokens = [...textOf(letters).matchAll(TOKEN)].map(({ 0: text, index }) => ({
    key: keyOf(text, letters[index], isCode),
    letters: letters.slice(index, index + text.length),
  }));
  const isSpace = (token?: Token): boolean => token?.key.trim() === "";
  return tokens.slice(isSpace(tokens[0]) ? 1 : 0, isSpace(tokens.at(-1)) ? -1 : undefined);
}

function keyOf(text: string, first: Span | undefined, isCode: boolean): string {
  if (text === NOTE_MARK) return `${NOTE_MARK}${first?.note}`;
  if (/^[\p{L}\p{N}]/u.test(text)) return text;
  if (text.trim() !== "") return CORRECTED.find(([sign]) => sign.test(text))?.[1] ?? text;
  if (isCode) return text.replaceAll("\u00a0", " ");
  return text.includes("\n") ? "\n" : " ";
}

/**
 * Of two tokens with one key, whether someone chose to change the sign. AutoCorrect changes only
 * what a keyboard types, and a tracked change is one that its author saw.
 */
export function isRespelt(old: Token, now: Token): boolean {
  const [before, after] = [textOf(old.letters), textOf(now.letters)];
  if (before === after || old.key.trim() === "") return false;
  return CHOSEN_SIGN.test(before) || now.letters.some(({ isInserted }) => isInserted);
}

/** For telling which paragraph is which. Its notes may have been renumbered, so they do not count. */
export function wordsOf(spans: readonly Span[]): string[] {
  const words = textOf(spans).replaceAll(NOTE_MARK, "").match(TOKEN) ?? [];
  return words.filter((word) => word.trim() !== "").map((word) => keyOf(word, undefined, false));
}

/** Spans that were read from Word, one for each UTF-16 unit, without the links that Word made itself. */
export function lettersFrom(spans: readonly Span[], unseen: Look = {}): Span[] {
  const shown = spans.filter(({ text }) => text !== "");
  return runsOf(shown, ({ look }) => look.link).flatMap((run) => {
    const link = run[0]?.look.link;
    const isAutomatic = link !== undefined && isOwnAddress(textOf(run), link);
    return run.flatMap(({ text, look, note, isInserted }) => {
      const seen = { ...look, ...unseen, link: isAutomatic ? undefined : link };
      return text.split("").map((letter) => ({ text: letter, look: seen, note, isInserted }));
    });
  });
}

/** Word and LibreOffice respell addresses when they save. */
export function isSameLook(one: Look, other: Look): boolean {
  const keyOf = (look: Look): string => lookKey({ ...look, link: look.link && essence(look.link) });
  return lookKey(one) === lookKey(other) || keyOf(one) === keyOf(other);
}

function essence(address: string): string {
  const whole = URL.canParse(address) ? new URL(address).href : address;
  return unescape(whole).replace(/#$/, "");
}
