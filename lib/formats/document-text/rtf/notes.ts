import type { Conversion } from "../converted/conversion";
import type { Decoder, Encoding } from "./decoder";
import { type Group, isGroup, valueOf } from "./groups";

const PREFIXES = [
  ["footnote", "ftn"],
  ["endnote", "aftn"],
] as const;
const FORMATS = Object.entries({
  alc: "lowerLetter",
  auc: "upperLetter",
  rlc: "lowerRoman",
  ruc: "upperRoman",
  chi: "chicago",
});

export function numberNotes(document: Group, conversion: Conversion): void {
  for (const [kind, prefix] of PREFIXES) {
    const given = FORMATS.find(([code]) => valueOf(document, `${prefix}n${code}`));
    conversion.numberNotes(kind, given?.[1] ?? "decimal", valueOf(document, `${prefix}start`));
  }
}

/** A note that has a mark of its own, such as an asterisk, opens with it. */
export function ownMarkOf(note: Group, decoder: Decoder, encoding: Encoding): string | undefined {
  if (isNumbered(note)) return undefined;
  return /[^\s\p{L}]+|\S/u.exec(decoder.plainText(note, encoding))?.[0];
}

function isNumbered(group: Group): boolean {
  return valueOf(group, "chftn") !== undefined || group.items.filter(isGroup).some(isNumbered);
}
