import { capitalised } from "../../phrases";

const ROMAN = Object.entries({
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
const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "zero ten twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const IRREGULAR_ORDINALS: Partial<Record<string, string>> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};
const ORDINAL_ENDINGS: Partial<Record<string, string>> = { one: "st", two: "nd", few: "rd" };
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя";

/** Past this, letters and numerals grow without bound and no real list goes. */
const LARGEST_SPELLED = 9999;

const FORMATS = new Map<string, (value: number) => string>(
  Object.entries({
    none: () => "",
    decimal: String,
    decimalHalfWidth: String,
    decimalFullWidth: String,
    decimalZero: (value: number) => String(value).padStart(2, "0"),
    decimalEnclosedParen: (value: number) => `(${value})`,
    decimalEnclosedFullstop: (value: number) => `${value}.`,
    decimalEnclosedCircle: (value: number) =>
      value >= 1 && value <= 20 ? String.fromCharCode(0x245f + value) : String(value),
    numberInDash: (value: number) => `- ${value} -`,
    lowerLetter: (value: number) => repeating(LATIN, value),
    upperLetter: (value: number) => repeating(LATIN, value).toUpperCase(),
    russianLower: (value: number) => repeating(RUSSIAN, value),
    russianUpper: (value: number) => repeating(RUSSIAN, value).toUpperCase(),
    chicago: (value: number) => repeating("*†‡§", value),
    lowerRoman: roman,
    upperRoman: (value: number) => roman(value).toUpperCase(),
    ordinal,
    cardinalText: (value: number) => capitalised(inWords(value)),
    ordinalText: (value: number) => capitalised(inWords(value).replace(/[a-z]+$/, ordinalWord)),
  }),
);

/** A custom format is given by example, as in "001, 002, 003, ...". */
const PADDED = /^0+1(?=,)/;

export function isKnownFormat(format: string): boolean {
  return FORMATS.has(format) || PADDED.test(format);
}

/** An unknown format gives digits, which at least have the right value. */
export function formatNumber(value: number, format: string): string {
  const write = value >= 0 && value <= LARGEST_SPELLED ? FORMATS.get(format) : undefined;
  return write?.(value) ?? String(value).padStart(PADDED.exec(format)?.[0].length ?? 0, "0");
}

/** After z, Word goes on with aa, bb and cc. */
function repeating(alphabet: string, value: number): string {
  return alphabet.charAt((value - 1) % alphabet.length).repeat(Math.ceil(value / alphabet.length));
}

function roman(value: number): string {
  const largest = ROMAN.find(([, worth]) => worth <= value);
  return largest ? largest[0] + roman(value - largest[1]) : "";
}

function ordinal(value: number): string {
  const category = new Intl.PluralRules("en", { type: "ordinal" }).select(value);
  return `${value}${ORDINAL_ENDINGS[category] ?? "th"}`;
}

function inWords(value: number): string {
  const rest = (unit: number, joint: string): string =>
    value % unit === 0 ? "" : joint + inWords(value % unit);
  if (value >= 1000) return `${inWords(Math.floor(value / 1000))} thousand${rest(1000, " ")}`;
  if (value >= 100) return `${inWords(Math.floor(value / 100))} hundred${rest(100, " ")}`;
  return UNITS[value] ?? `${TENS[Math.floor(value / 10)]}${rest(10, "-")}`;
}

function ordinalWord(word: string): string {
  return IRREGULAR_ORDINALS[word] ?? `${word.replace(/y$/, "ie")}th`;
}
