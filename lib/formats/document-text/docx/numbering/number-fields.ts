import { XmlNode } from "@/lib/formats/office/xml";
import { LEGAL_DEFAULT, NUMBER_DEFAULT, OUTLINE_DEFAULT, PLAIN_NUMBERS } from "./built-in-lists";
import { LEVEL_COUNT, type ListDefinitions, type ListPlace } from "./definitions";

/** Where in its paragraph a field stands. */
export interface Setting {
  /** The number that comes before it there: the paragraph's own, or another field's. */
  after?: { place: ListPlace; goesDeeper: boolean };
  headingDepth?: number;
}

const BY_NAME = new Map([
  ["numberdefault", NUMBER_DEFAULT],
  ["outlinedefault", OUTLINE_DEFAULT],
  ["legaldefault", LEGAL_DEFAULT],
]);
const BY_FIELD = new Map([
  ["AUTONUM", PLAIN_NUMBERS],
  ["AUTONUMOUT", OUTLINE_DEFAULT],
  ["AUTONUMLGL", LEGAL_DEFAULT],
]);
const BY_SWITCH = new Map(
  Object.entries({
    alphabetic: "lowerLetter",
    ALPHABETIC: "upperLetter",
    roman: "lowerRoman",
    Roman: "upperRoman",
    ROMAN: "upperRoman",
    Ordinal: "ordinal",
    CardText: "cardinalText",
    OrdText: "ordinalText",
  }),
);

export function isNumberField(name: string): boolean {
  return name === "LISTNUM" || BY_FIELD.has(name);
}

/** Finds the list and level of each LISTNUM or AUTONUM field, for which Word saves no result. */
export class NumberFields {
  private last: ListPlace = { list: NUMBER_DEFAULT, depth: 0 };
  private readonly beforeHeadings = new XmlNode("abstractNum");
  private readonly underHeadings = new XmlNode("abstractNum");
  private headingDepth: number | undefined;

  constructor(private readonly lists: ListDefinitions) {}

  /** A field that names no list carries on from the last numbered paragraph or field. */
  follow(place: ListPlace | undefined): void {
    if (place && place.list.levels[place.depth]?.format !== "bullet") this.last = place;
  }

  placeOf(instruction: string, setting: Setting): ListPlace {
    const [, field = "", name = ""] = /^\s*(\w+)\s*("[^"]*"|[^\s\\]*)/.exec(instruction) ?? [];
    const automatic = BY_FIELD.get(field.toUpperCase());
    if (automatic) return this.byHeading(automatic.levels, instruction, setting);

    const bare = name.replaceAll('"', "").toLowerCase();
    const previous = setting.after?.place ?? this.last;
    const list = BY_NAME.get(bare) ?? this.lists.named(bare) ?? previous.list;
    const carriedOn = previous.depth + (setting.after?.goesDeeper ? 1 : 0);
    const implied = list.sequence === previous.list.sequence ? carriedOn : 0;
    const level = Number(switchIn(instruction, "l")) || implied + 1;
    const start = Number.parseInt(switchIn(instruction, "s") ?? "", 10);
    this.last = { list, depth: Math.min(level, LEVEL_COUNT) - 1 };
    return Number.isNaN(start) ? this.last : { ...this.last, start };
  }

  /** A heading counts on its own level, and body text on the level below the last such heading. */
  private byHeading(
    usual: ListPlace["list"]["levels"],
    instruction: string,
    { headingDepth }: Setting,
  ): ListPlace {
    this.headingDepth = headingDepth ?? this.headingDepth;
    const depth = headingDepth ?? Math.min((this.headingDepth ?? -1) + 1, LEVEL_COUNT - 1);
    const sequence = this.headingDepth === undefined ? this.beforeHeadings : this.underHeadings;
    const ending = /\\e\b/i.test(instruction) ? "" : (switchIn(instruction, "s") ?? ".");
    const format = BY_SWITCH.get(switchIn(instruction, "\\*") ?? "");
    const levels = usual.map(
      (level) =>
        level && {
          ...level,
          format: format ?? level.format,
          template: level.template.replace(/\.$/, () => ending),
        },
    );
    return { list: { sequence, levels }, depth };
  }
}

function switchIn(instruction: string, letter: string): string | undefined {
  const [, quoted, bare] =
    new RegExp(`\\\\${letter}\\s*(?:"([^"]*)"|([^\\s\\\\]+))`, "i").exec(instruction) ?? [];
  return quoted ?? bare;
}
