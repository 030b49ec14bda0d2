import { type ArgumentSlots, loneDigitAt } from "@/lib/core/skill-file/body/argument-slots";

/** A mark opens a quotation only at the start of a word, so that O'Brien needs no escape. */
const WORD = /["“”]([^"“”]*)["“”](?![\p{L}\p{N}])|['‘]([^'‘’]*)['’](?![\p{L}\p{N}])|\S+/gu;

export interface Arguments extends ArgumentSlots {
  /** As typed. */
  whole: string;
  /** Null when the person did not choose the skill, and so did not write with its places in mind. */
  words: string[] | null;
}

export function splitArguments(typed: string): string[] {
  return Array.from(typed.matchAll(WORD), ([word, double, single]) => double ?? single ?? word);
}

/**
 * What Claude Code puts in place of a `DOLLAR_TOKEN` at this offset of a text, or null to leave it.
 * `received` says whether that is something that the person typed.
 */
export function fillArgument(
  token: string,
  { text, offset }: { text: string; offset: number },
  { whole, words, names, digits }: Arguments,
): { value: string; received: boolean } | null {
  const dollar = token.indexOf("$");
  const [backslashes, written] = [token.slice(0, dollar), token.slice(dollar + 1)];
  // In `$client-side`, the name may be only the first word.
  const name = [written, written.split("-", 1)[0] ?? ""].find((one) => names.includes(one));
  if (name === undefined && !/^(?:ARGUMENTS|\d)/.test(written)) return null;
  if (backslashes === "\\") return { value: `$${written}`, received: false };
  if (written === "ARGUMENTS") return { value: backslashes + whole, received: true };
  if (!words) return null;

  if (name !== undefined) {
    const word = words[names.indexOf(name)];
    const value = backslashes + (word ?? "") + written.slice(name.length);
    return { value, received: word !== undefined };
  }
  const index = written.startsWith("ARGUMENTS")
    ? Number(written.slice("ARGUMENTS[".length, -1))
    : digits.get(loneDigitAt(text, offset + dollar) ?? -1);
  const word = words[index ?? -1];
  return word === undefined ? null : { value: backslashes + word, received: true };
}
