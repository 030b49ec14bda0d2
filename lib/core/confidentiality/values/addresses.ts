import { after, anyOf, fold, spanOf, wordSet } from "../text";
import { isFunctionWord } from "../vocabulary/english";
import type { Mention } from "./mention";

const STREET_TYPES = wordSet("street st avenue ave road rd boulevard blvd lane ln parkway pkwy");
/** These have other meanings, so they count only in a name with capitals. */
const OTHER_TYPES = wordSet(`drive dr way court ct place pl square sq terrace crescent close circle
  plaza highway hwy row quay wharf gardens mews park house tower center centre loop trail marg`);

const NUMBER = String.raw`(?<![\p{L}\d.,$§-])(?<number>\d{1,6}[a-z]?(?:-\d{1,4})?|One(?= \p{Lu}))`;
const WORD = String.raw`(?:\p{L}[\p{L}'’-]{0,24}\.?|\d{1,3}(?:st|nd|rd|th))`;
const NAME = String.raw`\p{Lu}[\p{L}'’-]{1,24}`;
const PARTICLES = String.raw`(?:(?:de|du|des|del|della|da|do|dos|la|las|los) |[dl]['’]){0,2}`;
const ROMANCE_NAME = String.raw`(?<name>${PARTICLES}${NAME}(?: ${PARTICLES}${NAME}){0,3})`;

const ENGLISH_STREET = new RegExp(
  String.raw`${NUMBER},?\s{1,3}(?<name>(?:${WORD}\s{1,3}){1,4}?)(?<type>${anyOf([...STREET_TYPES, ...OTHER_TYPES])})(?![\p{L}-])(?: (?:street|road|avenue|drive)\b)?`,
  "giu",
);
const OTHER_STREETS = [
  String.raw`${NUMBER},? (?:[Rr]ue|[Aa]venue|[Bb]oulevard|[Qq]uai|[Aa]llée|[Cc]hemin) ${ROMANCE_NAME}`,
  String.raw`\b(?:Calle|Avenida|Av\.|Paseo|Rua|Viale|Via|Piazza|Corso|Jalan|ul\.) ${ROMANCE_NAME},? (?<number>\d{1,5})\b`,
  String.raw`(?<![\p{L}-])(?<name>\p{L}[\p{L}-]{2,30}?) ?(?:[Ss]tra(?:ß|ss)e|[Ss]tr\.|[Ww]eg|[Pp]latz|[Aa]llee|gasse|straat|gracht|laan|gatan|vägen|gade|vej) (?<number>\d{1,4}[a-z]?)\b`,
  String.raw`\b(?:[Pp]\.? ?[Oo]\.? (?:[Bb]ox|BOX)|Post Office Box|Postfach) (?<number>\d{1,7})\b`,
  // British and Canadian postcodes name a street by themselves.
  String.raw`\b(?<name>[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b`,
].map((source) => new RegExp(source, "gu"));

const BREAK = String.raw`\.?,?\s{1,4}`;
const PLACE = String.raw`${NAME}\.?(?: ${NAME}){0,2}`;
const UNIT = String.raw`(?:(?:[Ss]uite|SUITE|[Ss]te\.?|[Uu]nit|[Aa]pt\.?|[Ff]loor|Level|Building) ?#?\w{1,5}|#\d{1,5}|\d{1,3}(?:st|nd|rd|th) [Ff]loor)`;
const POSTCODE = String.raw`(?:\d{5}-\d{4}|\d{4,6}|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d])\b`;
const REST_OF_ADDRESS = new RegExp(
  String.raw`^(?:,? [NS]\.?[EW]\b)?(?:${BREAK}${UNIT}){0,2}(?:(?:${BREAK}${PLACE}){1,3}?${BREAK}${POSTCODE}|${BREAK}\d{4,5}(?: [A-Z]{2})? ${NAME}|, ${PLACE}(?=[,.;)\n]|$))?`,
  "u",
);

/** An address is known by its number and street, and reaches as far as its town or postcode. */
export function* addressesIn(text: string): Generator<Mention> {
  const streets = [
    ...[...text.matchAll(ENGLISH_STREET)].filter(isStreet),
    ...OTHER_STREETS.flatMap((pattern) => [...text.matchAll(pattern)]),
  ];
  for (const match of streets) {
    const { from, to } = spanOf(match);
    const { number = "", name = "" } = match.groups ?? {};
    const rest = number ? REST_OF_ADDRESS.exec(after(text, to, 160))?.[0] : "";
    const street = name.replace(/^([nsew])(?:orth|outh|ast|est)\b/i, "$1");
    yield { from, to: to + (rest?.length ?? 0), keys: [fold(number + street)], hints: [] };
  }
}

function isStreet({ groups: { name = "", type = "" } = {} }: RegExpExecArray): boolean {
  const words = name.trim().split(/\s+/);
  if (words.some((word) => word.length > 1 && isFunctionWord(fold(word)))) return false;
  if (STREET_TYPES.has(type.toLowerCase())) return true;
  const court = /(?:supreme|district|high|superior|circuit|county|federal|appeals?)\s+$/i;
  return [...words, type].every((word) => /^[\p{Lu}\d]/u.test(word)) && !court.test(name);
}
