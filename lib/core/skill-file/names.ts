import { LIMITS } from "./limits";
import type { SkillFields } from "./types";

const RESERVED_PREFIX = /^(?:anthropic|claude)-/;
const RESERVED_NAMES = new Set([
  "help",
  "clear",
  "compact",
  "model",
  "exit",
  "quit",
  "settings",
  "anthropic",
  "claude",
  "autocomplete",
]);

/** Latin letters that Unicode normalisation does not reduce to ASCII. */
const LATIN_SPELLINGS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
};

const ACRONYMS = new Set(
  "ai api baa ccpa dpa eu gdpr hipaa hr ip llc msa nda pdf qa sla sow uk".split(" "),
);

export function isWellFormedName(name: string): boolean {
  return name.length <= LIMITS.name && /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name);
}

export function isReservedName(name: string): boolean {
  return RESERVED_NAMES.has(name) || RESERVED_PREFIX.test(name);
}

/** A valid, unreserved skill name for any text. Only blank text gives "". */
export function slugify(text: string): string {
  if (text.trim() === "") return "";
  const folded = foldToLatin(text);
  const words = folded.match(/[a-z0-9]+/g) ?? [];

  // Without a hash, every title in another script would get the same name.
  const losesLetters = words.length === 0 || /[^\P{L}a-z]/u.test(folded);
  const suffix = losesLetters ? `-${shortHash(text.trim().normalize("NFC"))}` : "";

  const stem = words.join("-") || "skill";
  const allowed = isReservedName(stem + suffix) ? `my-${stem}` : stem;
  return allowed.slice(0, LIMITS.name - suffix.length).replace(/-$/, "") + suffix;
}

/** The title, or else the name in readable words: "nda-review" gives "NDA review". */
export function titleOf(fields: Pick<SkillFields, "title" | "name">): string {
  if (fields.title.trim() !== "") return fields.title.trim();
  const words = fields.name.split(/[-_\s]+/).filter(Boolean);
  const phrase = words.map((word) => (ACRONYMS.has(word) ? word.toUpperCase() : word)).join(" ");
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

function foldToLatin(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .replace(/[^\p{ASCII}]/gu, (letter) => LATIN_SPELLINGS[letter] ?? letter);
}

/** FNV-1a. Names are stored and linked to, so its output must never change. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}
