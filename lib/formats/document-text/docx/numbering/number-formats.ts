import { capitalised } from "../../phrases";
import { EAST_ASIAN_FORMATS } from "./east-asian-formats";
import { inEnglish, inHindi, inThai, inVietnamese, ordinalInEnglish } from "./number-words";
import {
  additive,
  between,
  cycling,
  digitByDigit,
  limited,
  repeating,
  type Spelling,
} from "./sequences";

const ORDINAL_ENDINGS: Partial<Record<string, string>> = { one: "st", two: "nd", few: "rd" };
const LATIN = between("a", "z");
const RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя";
const HEBREW = "אבגדהוזחטיכלמנסעפצקרשת";

/** Past this, letters and numerals grow without bound and no real list goes. */
const LARGEST_SPELLED = 9999;

const roman = additive({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
/** The letters are worth 1 to 9, then 10 to 90, then 100 to 400. */
const hebrewSum = additive(
  Object.fromEntries(
    [...HEBREW].map((letter, at) => [letter, ((at % 9) + 1) * 10 ** Math.floor(at / 9)]),
  ),
);
const fullWidth = digitByDigit(between("０", "９"));

const FORMATS = new Map(
  Object.entries<Spelling>({
    ...EAST_ASIAN_FORMATS,
    decimal: String,
    decimalHalfWidth: String,
    decimalFullWidth: fullWidth,
    decimalFullWidth2: fullWidth,
    decimalZero: (value) => String(value).padStart(2, "0"),
    decimalEnclosedParen: limited(between("⑴", "⒇")),
    decimalEnclosedFullstop: limited(between("⒈", "⒛")),
    decimalEnclosedCircle: limited(between("①", "⑳")),
    decimalEnclosedCircleChinese: limited(between("①", "⑩")),
    numberInDash: (value) => `- ${value} -`,
    hex: (value) => value.toString(16).toUpperCase(),
    chicago: repeating("*†‡§"),
    lowerLetter: repeating(LATIN),
    upperLetter: repeating(LATIN.toUpperCase()),
    lowerRoman: roman,
    upperRoman: (value) => roman(value).toUpperCase(),
    ordinal,
    cardinalText: (value) => capitalised(inEnglish(value)),
    ordinalText: (value) => capitalised(ordinalInEnglish(value)),
    russianLower: repeating(RUSSIAN),
    russianUpper: repeating(RUSSIAN.toUpperCase()),
    // 15 and 16 are written as 9 and 6, and 9 and 7, so as not to spell a name of God.
    hebrew1: (value) => hebrewSum(value).replace(/יה$/, "טו").replace(/יו$/, "טז"),
    hebrew2: (value) => "ת".repeat(Math.max(value - 1, 0) / HEBREW.length) + cycling(HEBREW)(value),
    arabicAlpha: repeating("أبتثجحخدذرزسشصضطظعغفقكلمنهوي"),
    arabicAbjad: repeating("أبجدهوزحطيكلمنسعفصقرشتثخذضظغ"),
    // Word has these two the other way round from their names.
    hindiVowels: repeating(between("क", "ह")),
    hindiConsonants: repeating([...between("अ", "औ"), "अं", "अः"]),
    hindiNumbers: digitByDigit(between("०", "९")),
    hindiCounting: inHindi,
    thaiLetters: repeating(between("ก", "ฮ").replace(/[ฃฅฆฤฦ]/g, "")),
    thaiNumbers: digitByDigit(between("๐", "๙")),
    thaiCounting: inThai,
    vietnameseCounting: inVietnamese,
    // Word shows plain digits for these.
    bahtText: String,
    dollarText: String,
    // Not Word's own, but those of web pages and OpenDocument.
    lowerAlphabetic: alphabetic,
    upperAlphabetic: (value) => alphabetic(value).toUpperCase(),
  }),
);

/** A custom format is given by example, as in "001, 002, 003, ...". */
const PADDED = /^0+1(?=,)/;
const IN_WORDS = /^(?:ordinal|ordinalText|cardinalText)$/;

/** Word spells numbers out in the document's language, and only English is known here. */
export function isKnownFormat(format: string, language = "en"): boolean {
  if (IN_WORDS.test(format)) return language.startsWith("en");
  return FORMATS.has(format) || PADDED.test(format) || format === "none" || format === "bullet";
}

/** An unknown format gives digits, which at least have the right value. */
export function formatNumber(value: number, format: string): string {
  if (format === "none") return "";
  const write = value >= 0 && value <= LARGEST_SPELLED ? FORMATS.get(format) : undefined;
  return write?.(value) ?? String(value).padStart(PADDED.exec(format)?.[0].length ?? 0, "0");
}

/** After z come aa, ab and ac. */
function alphabetic(value: number): string {
  if (value === 0) return "";
  return alphabetic(Math.floor((value - 1) / LATIN.length)) + cycling(LATIN)(value);
}

function ordinal(value: number): string {
  const category = new Intl.PluralRules("en", { type: "ordinal" }).select(value);
  return `${value}${ORDINAL_ENDINGS[category] ?? "th"}`;
}
