import type { MaybeNode } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import type { Conversion, ListLevel } from "../converted/conversion";
import type { ParagraphLook } from "../converted/elements";
import { LEVEL_COUNT } from "../docx/numbering/definitions";

/** One run of numbers, which may carry on through several list elements. */
export interface OdtList {
  definition: string;
  id: string;
  style: MaybeNode;
}

/** Each format is named by its first numbers. */
const FORMATS = new Map(
  Object.entries({
    "": "none",
    1: "decimal",
    a: "lowerAlphabetic",
    A: "upperAlphabetic",
    i: "lowerRoman",
    I: "upperRoman",
    "01, 02": "decimalZero",
    "001, 002": "001, 002",
    "1st, 2nd": "ordinal",
    "One, Two": "cardinalText",
    "First, Second": "ordinalText",
    "１, ２": "decimalFullWidth",
    "①, ②": "decimalEnclosedCircle",
    "一, 二": "taiwaneseCountingThousand",
    "壹, 贰": "chineseLegalSimplified",
    "壹, 貳": "ideographLegalTraditional",
    "甲, 乙": "ideographTraditional",
    "子, 丑": "ideographZodiac",
    "ア, イ": "aiueoFullWidth",
    "ｱ, ｲ": "aiueo",
    "イ, ロ": "irohaFullWidth",
    "ｲ, ﾛ": "iroha",
    "일, 이": "koreanCounting",
    "가, 나": "ganada",
    "ㄱ, ㄴ": "chosung",
    "א, י": "hebrew1",
    "א, ב": "hebrew2",
    "а, б": "russianLower",
    "А, Б": "russianUpper",
  }),
);

/** Of a list level, or of the notes. Nothing if it is not known. */
export function formatOf({ attributes }: XmlNode): string | undefined {
  const format = FORMATS.get((attributes["num-format"] ?? "").split(", ").slice(0, 2).join(", "));
  return attributes["num-letter-sync"] === "true"
    ? format?.replace("Alphabetic", "Letter")
    : format;
}

export class OdtLists {
  /** Whether a paragraph has a number that cannot be worked out. */
  lacksNumbers = false;
  private readonly byId = new Map<string | undefined, OdtList>();
  private readonly lastByStyle = new Map<MaybeNode, OdtList>();

  constructor(private readonly conversion: Conversion) {}

  /** For a list that is in no other. Unlike Word's, it starts afresh unless it says otherwise. */
  open({ attributes }: XmlNode, style: MaybeNode): OdtList {
    const named = attributes["continue-list"] && this.byId.get(attributes["continue-list"]);
    const carriesOn = attributes["continue-numbering"] === "true";
    const list = named || (carriesOn ? this.latest(style) : this.begin(style));
    this.byId.set(attributes.id, list);
    this.lastByStyle.set(style, list);
    return list;
  }

  latest(style: MaybeNode): OdtList {
    const list = this.lastByStyle.get(style) ?? this.begin(style);
    this.lastByStyle.set(style, list);
    return list;
  }

  /** An item may have a style or a number of its own, and still count in its list. */
  place(
    list: OdtList,
    style: MaybeNode,
    depth: number,
    startValue?: string,
  ): ParagraphLook["list"] {
    const level = levelOf(style, depth);
    if (level?.format === "unknown" || (level && depth >= LEVEL_COUNT)) this.lacksNumbers = true;
    if (style === list.style && startValue === undefined) return { id: list.id, depth };
    const start = startValue === undefined ? undefined : Number(startValue);
    return { id: this.conversion.useList(list.definition, [{ depth, start, level }]), depth };
  }

  private begin(style: MaybeNode): OdtList {
    const levels = Array.from({ length: LEVEL_COUNT }, (_, depth) => levelOf(style, depth) ?? []);
    const definition = this.conversion.defineList(levels.flat());
    return { definition, id: this.conversion.useList(definition), style };
  }
}

function levelOf(style: MaybeNode, depth: number): ListLevel | undefined {
  const level = levelElement(style, depth);
  if (!level) return undefined;
  const { "start-value": start = "1", "is-legal": isLegal } = level.attributes;
  const format = /bullet|image/.test(level.name) ? "bullet" : (formatOf(level) ?? "unknown");
  const template = templateOf(level, depth);
  return { depth, format, template, start: Number(start), isLegal: isLegal === "true" };
}

function templateOf({ attributes, parent }: XmlNode, depth: number): string {
  const whole = attributes["num-list-format"];
  if (whole !== undefined) return whole.replace(/%(\d)%/g, "%$1");
  const { "num-prefix": prefix = "", "num-suffix": suffix = "" } = attributes;
  const numbers = Array.from({ length: depth + 1 }, (_, at) => at)
    .slice(-Number(attributes["display-levels"] ?? 1))
    .filter((at) => levelElement(parent, at)?.attributes["num-format"])
    .map((at) => `%${at + 1}`);
  return prefix + numbers.join(".") + suffix;
}

function levelElement(style: MaybeNode, depth: number): MaybeNode {
  return style?.children.find(({ attributes }) => attributes.level === String(depth + 1));
}
