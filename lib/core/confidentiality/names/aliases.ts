import { after, anyOf } from "../text";
import { SURE_FORMS } from "../vocabulary/companies";
import { type Form, formOf } from "./candidate";
import { isShouted, type Word, wordsOf } from "./words";

/** Room for "a company incorporated in…, with its registered office at…". */
const REACH = 400;
const NEXT_SUBJECT = new RegExp(
  String.raw`\n\s*\n|\p{Ll}{4}\. +\p{Lu}|\p{Lu}\p{L}+,? ${anyOf([...SURE_FORMS].flatMap((form) => [form.toUpperCase(), form.charAt(0).toUpperCase() + form.slice(1)]))}\b`,
  "u",
);
const DEFINITION =
  /\([^()]{0,160}["“”'‘’][^()]{0,160}\)|^\.? ?\([^()\s]{2,20}\)|(?:hereinafter|referred to as)[^()]{0,60}/i;
const QUOTED =
  /["“„«]\**([^"“”„«»*]{2,50}?)[,.]?\**["”“»]|(?<!\p{L})['‘]([^'‘’]{2,50})['’]|^\.? ?\((\p{Lu}[^()\s]+)\)/gu;

/** The short names that a document gives to the company before `offset`, but not its roles. */
export function aliasesAfter(text: string, offset: number, name: Word[]): Form[] {
  const [clause = ""] = after(text, offset, REACH).split(NEXT_SUBJECT, 1);
  const definition = DEFINITION.exec(clause)?.[0] ?? "";
  return [...definition.matchAll(QUOTED)].flatMap((match) => {
    const alias = match[1] ?? match[2] ?? match[3] ?? "";
    const words = wordsOf(alias);
    return words.some((word) => word.capital && standsFor(word, name))
      ? [formOf(alias, words)]
      : [];
  });
}

function standsFor(word: Word, name: Word[]): boolean {
  if (word.rarity === "coined") return true;
  const initials = name.map(({ key }) => key.charAt(0)).join("");
  if (initials.length > 1 && word.text.startsWith(initials.toUpperCase())) return true;
  if (word.rarity === "generic") return false;
  const abbreviates = isShouted(word) && word.key.length < 5 && word.key[0] === initials[0];
  return abbreviates || name.some(({ key }) => key.startsWith(word.key));
}
