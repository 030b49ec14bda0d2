import type { Conversion, ListLevel, ListOverride } from "../converted/conversion";
import type { Decoder } from "./decoder";
import { type Group, groupsNamed, valueOf } from "./groups";

/** In the order of the numbers that Word gives them. */
const FORMATS = `decimal upperRoman lowerRoman upperLetter lowerLetter ordinal cardinalText
  ordinalText hex chicago ideographDigital japaneseCounting aiueo iroha decimalFullWidth
  decimalHalfWidth japaneseLegal japaneseDigitalTenThousand decimalEnclosedCircle decimalFullWidth2
  aiueoFullWidth irohaFullWidth decimalZero bullet ganada chosung decimalEnclosedFullstop
  decimalEnclosedParen decimalEnclosedCircleChinese ideographEnclosedCircle ideographTraditional
  ideographZodiac ideographZodiacTraditional taiwaneseCounting ideographLegalTraditional
  taiwaneseCountingThousand taiwaneseDigital chineseCounting chineseLegalSimplified
  chineseCountingThousand decimal koreanDigital koreanCounting koreanLegal koreanDigital2 hebrew1
  arabicAlpha hebrew2 arabicAbjad hindiVowels hindiConsonants hindiNumbers hindiCounting
  thaiLetters thaiNumbers thaiCounting vietnameseCounting numberInDash russianLower
  russianUpper`.split(/\s+/);
const NO_NUMBER = 255;

/** Defines the document's lists, and gives the id of each by the number that paragraphs use. */
export function defineLists(
  document: Group,
  decoder: Decoder,
  conversion: Conversion,
): Map<number | undefined, string> {
  const definitions = new Map<number | undefined, string>();
  for (const list of groupsNamed(groupsNamed(document, "listtable")[0], "list")) {
    const levels = groupsNamed(list, "listlevel").map((level, at) => levelOf(level, at, decoder));
    // LibreOffice saves "第%1条" as "?%1?". The numbers that it drew are whole, so those are used.
    if (levels.some(({ template }) => template.includes("?"))) continue;
    const name = decoder.plainText(groupsNamed(list, "listname")[0]).replace(/;$/, "");
    definitions.set(valueOf(list, "listid"), conversion.defineList(levels, name.trim()));
  }

  const ids = new Map<number | undefined, string>();
  for (const use of groupsNamed(groupsNamed(document, "listoverridetable")[0], "listoverride")) {
    const definition = definitions.get(valueOf(use, "listid"));
    const overrides = groupsNamed(use, "lfolevel").map((level, at) =>
      overrideOf(level, at, decoder),
    );
    if (definition) ids.set(valueOf(use, "ls"), conversion.useList(definition, overrides));
  }
  return ids;
}

function overrideOf(override: Group, depth: number, decoder: Decoder): ListOverride {
  const [level] = groupsNamed(override, "listlevel");
  const restarts = valueOf(override, "listoverridestartat") !== undefined;
  return {
    depth,
    start: restarts ? valueOf(level ?? override, "levelstartat") : undefined,
    level: level && levelOf(level, depth, decoder),
  };
}

function levelOf(level: Group, depth: number, decoder: Decoder): ListLevel {
  const code = valueOf(level, "levelnfcn") ?? valueOf(level, "levelnfc") ?? 0;
  const encoding = { font: valueOf(level, "f"), fallbackLength: 1, toSkip: 0 };
  // It opens with its length, and the characters 0 to 8 stand for the numbers of the levels.
  const template = decoder
    .plainText(groupsNamed(level, "leveltext")[0], encoding)
    .slice(1)
    .replace(/;$/, "")
    // eslint-disable-next-line no-control-regex -- As above.
    .replace(/[\0-\x08]/g, (other) => `%${other.charCodeAt(0) + 1}`);
  return {
    depth,
    template,
    format: code === NO_NUMBER ? "none" : (FORMATS[code] ?? "unknown"),
    start: valueOf(level, "levelstartat") ?? 1,
    isLegal: Boolean(valueOf(level, "levellegal")),
    neverRestarts: Boolean(valueOf(level, "levelnorestart")),
  };
}
