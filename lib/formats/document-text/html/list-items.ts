import type { Element } from "hast";
import type { Conversion } from "../converted/conversion";
import type { ParagraphLook } from "../converted/elements";
import { LEVEL_COUNT } from "../docx/numbering/definitions";
import { attribute, childElements, integerAttribute } from "./page-tree";

/** By the value of a `type` attribute, or by list style. */
const FORMATS = new Map(
  Object.entries({
    1: "decimal",
    a: "lowerAlphabetic",
    A: "upperAlphabetic",
    i: "lowerRoman",
    I: "upperRoman",
    decimal: "decimal",
    "decimal-leading-zero": "decimalZero",
    "lower-alpha": "lowerAlphabetic",
    "lower-latin": "lowerAlphabetic",
    "upper-alpha": "upperAlphabetic",
    "upper-latin": "upperAlphabetic",
    "lower-roman": "lowerRoman",
    "upper-roman": "upperRoman",
    "cjk-decimal": "ideographDigital",
    "cjk-ideographic": "taiwaneseCountingThousand",
    "simp-chinese-informal": "chineseCountingThousand",
    "trad-chinese-informal": "taiwaneseCountingThousand",
    "japanese-informal": "japaneseCounting",
    hebrew: "hebrew1",
    devanagari: "hindiNumbers",
    thai: "thaiNumbers",
    disc: "bullet",
    circle: "bullet",
    square: "bullet",
    none: "none",
  }),
);
const NOT_A_TYPE = /url\([^)]*\)|\b(?:inside|outside|inherit|initial|revert|unset)\b/g;

/** Counts the items of one `ol` or `ul`. */
export class ListItems {
  /** Whether an item had a kind of number that is not known here. */
  hasUnknownStyle = false;
  private next: number;
  private readonly step: number;
  private readonly definitions = new Map<string, string>();

  constructor(
    private readonly list: Element,
    readonly depth: number,
    private readonly conversion: Conversion,
  ) {
    this.step = list.properties.reversed ? -1 : 1;
    const first = this.step < 0 ? childElements(list, "li").length : 1;
    this.next = integerAttribute(list, "start") ?? first;
  }

  place(item: Element, listStyle = ""): ParagraphLook["list"] {
    const start = integerAttribute(item, "value") ?? this.next;
    this.next = start + this.step;
    const format = this.formatOf(item, listStyle);
    if (format === "none") return undefined;

    const depth = Math.min(this.depth, LEVEL_COUNT - 1);
    const level = { depth, format, template: `%${depth + 1}.`, start };
    const definition = this.definitions.get(format) ?? this.conversion.defineList([level]);
    this.definitions.set(format, definition);
    return { id: this.conversion.useList(definition, [{ depth, start }]), depth };
  }

  private formatOf(item: Element, listStyle: string): string {
    const usual = this.list.tagName === "ol" ? "decimal" : "bullet";
    const [style = ""] = listStyle.toLowerCase().replace(NOT_A_TYPE, "").trim().split(/\s+/);
    const type = attribute(item, "type") ?? attribute(this.list, "type") ?? "";
    if (style === "") return FORMATS.get(type) ?? usual;
    if (!FORMATS.has(style) && usual === "decimal") this.hasUnknownStyle = true;
    return FORMATS.get(style) ?? usual;
  }
}
