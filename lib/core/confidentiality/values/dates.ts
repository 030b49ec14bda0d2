import { anyOf, before, spanOf } from "../text";
import type { Mention } from "./mention";

const LANGUAGES = ["en", "fr", "de", "es", "it", "pt", "nl"];

const MONTHS = new Map<string, number>([["sept", 9]]);
for (const language of LANGUAGES) {
  const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
  for (let month = 1; month <= 12; month += 1) {
    const name = format.format(Date.UTC(2000, month - 1)).toLowerCase();
    MONTHS.set(name, month);
    if (language === "en") MONTHS.set(name.slice(0, 3), month);
  }
}

const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
  thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`.split(/\s+/);
const SPELLED_DAYS = new Map<string, number>([
  ...ORDINALS.map((word, index) => [word, index + 1] as const),
  ...ORDINALS.slice(0, 9).map((word, index) => [`twenty-${word}`, index + 21] as const),
  ["twentieth", 20],
  ["thirtieth", 30],
  ["thirty-first", 31],
]);

const GAP = String.raw`\s{1,8}`;
const COMMA = String.raw`(?:\s{0,4},\s{0,8}|${GAP}(?:(?:of|del?)${GAP})?)`;
const DAY = String.raw`(?<day>\d{1,2}(?: ?(?:st|nd|rd|th)|er|º|°)?|${anyOf(SPELLED_DAYS.keys())})`;
const MONTH = String.raw`(?<month>${anyOf(MONTHS.keys())})(?!\p{L})`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const ANY_YEAR = String.raw`(?<year>(?:19|20)?\d\d)`;

/** From the fullest to the vaguest. Characters that one has read are not read again. */
const FORMATS = [
  String.raw`${YEAR}(?<mark>[-/._]?)(?<month>\d\d)\k<mark>(?<day>\d\d)`,
  String.raw`${YEAR}(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`,
  String.raw`${YEAR} ?[年년] ?(?<month>\d\d?) ?[月월](?: ?(?<day>\d\d?) ?[日일])?`,
  String.raw`(?<either>\d\d?)(?<mark>[-/]|\.(?=\d\d?\.\d{4})|(?<=\d\d)\.(?=\d\d\.))(?<or>\d\d?)\k<mark>${ANY_YEAR}`,
  String.raw`(?<day>\d\d?)(?<mark>[-/_]?)${MONTH}\k<mark>${ANY_YEAR}`,
  String.raw`${MONTH}\.?(?:${GAP}(?:the )?|[-_])${DAY}(?:${COMMA}|[-_])${YEAR}`,
  String.raw`${DAY}\.?${GAP}(?:day${GAP})?(?:(?:of|de)${GAP})?${MONTH}(?:\.?${COMMA}${YEAR})?`,
  String.raw`${MONTH}\.?(?:${GAP}_{1,8})?(?:${COMMA}|[-_])${YEAR}`,
  String.raw`${MONTH}\.?${GAP}(?:the )?${DAY}(?!\p{L})`,
].map(
  (format) => new RegExp(String.raw`(?<![a-z\d]|\d[.,/])${format}(?!\d|[./]\d|,\d{3}\b)`, "giu"),
);

/** As in "Regulation (EU) 2016/679 of 27 April 2016". */
const DATE_OF_A_LAW =
  /\b(?:act|regulation|directive|decision|convention|treaty|decree|law|council)\b(?: \(\w+\))?(?: no\.?)?[^a-z]{0,20}(?:e[cu] )?\bof\s+$/i;
const DATE_CUE = /\b(?:on|by|from|until|till|before|after|since|due|dated|is|of)\s+(?:the\s+)?$/i;

export function* datesIn(text: string): Generator<Mention> {
  const taken = new Uint8Array(text.length);
  for (const format of FORMATS) {
    for (const match of text.matchAll(format)) {
      const { from, to } = spanOf(match);
      const meaning = meaningOf(match.groups ?? {});
      if (!meaning || taken[from] || taken[to - 1]) continue;
      taken.fill(1, from, to);
      const lead = before(text, from);
      // In "clause 12 may apply", it is a verb.
      const verb = /^\w+\.?\s+may$|^may\s+[a-z]+$/.test(match[0]) && !DATE_CUE.test(lead);
      if (!verb && !DATE_OF_A_LAW.test(lead)) yield { from, to, ...meaning };
    }
  }
}

function meaningOf(fields: Partial<Record<string, string>>): Omit<Mention, "from" | "to"> | null {
  const year = fields.year && fullYear(fields.year);
  const month = numberOf(fields.month ?? fields.either, MONTHS);
  const day = numberOf(fields.day ?? fields.or, SPELLED_DAYS);
  if (month === undefined) return null;
  if (day === undefined) return { keys: [`${year}-${month}`], hints: [] };

  const readings = [{ month, day }, ...(fields.either ? [{ month: day, day: month }] : [])].filter(
    ({ month, day }) => month >= 1 && month <= 12 && day >= 1 && day <= 31,
  );
  if (readings.length === 0) return null;
  const yearless = readings.map(({ month, day }) => `--${month}-${day}`);
  if (!year) return { keys: yearless, hints: [] };
  return {
    keys: readings.map(({ month, day }) => `${year}-${month}-${day}`),
    hints: [...yearless, ...readings.map(({ month }) => `${year}-${month}`)],
  };
}

function numberOf(written: string | undefined, names: Map<string, number>): number | undefined {
  if (written === undefined) return undefined;
  return names.get(written.toLowerCase()) ?? parseInt(written, 10);
}

function fullYear(written: string): string {
  if (written.length === 4) return written;
  return (Number(written) < 60 ? "20" : "19") + written;
}
