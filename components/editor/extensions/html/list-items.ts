import type { Element, ElementContent } from "hast";
import { isTag, styleOf } from "./elements";

const BULLET = "•";
const TYPE_ATTRIBUTES: Record<string, string> = {
  a: "lower-alpha",
  A: "upper-alpha",
  i: "lower-roman",
  I: "upper-roman",
};
/** The new Outlook gives each item its number as a string, as in `list-style-type: "(a) "`. */
const SPELT_OUT = /^["'](\S+)\s*["']$/;
const ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const ROMAN_TENS = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"];

/** A list item from any source, as the reader saw it. */
export interface ListItem {
  level: number;
  /** A bullet, or a number as it was shown, such as "3." or "8.2(b)". */
  marker: string;
  content: ElementContent[];
}

/** The latest number at each level of each list, which Word for the web's clause numbers repeat. */
export type Counters = Map<string, string>;

/** The items that a node holds, or undefined if it is neither a list nor one of Word's items. */
export function itemsIn(node: Element, counters: Counters, level = 1): ListItem[] | undefined {
  const { dataMarker, dataLevel, start } = node.properties;
  if (typeof dataMarker === "string") {
    const content = [{ ...node, properties: {} }];
    return [{ level: Number(dataLevel), marker: dataMarker || BULLET, content }];
  }
  if (!isTag(node, "ul", "ol")) return undefined;

  let count = Number(start ?? 1) - 1;
  return node.children.flatMap((child) => {
    if (child.type === "text") return [{ level, marker: BULLET, content: [child] }];
    if (child.type !== "element") return [];
    // Google Docs puts a sublist beside its item, not inside it.
    const nested = itemsIn(child, counters, level + 1);
    if (nested) return nested;

    count = Number(child.properties.value) || count + 1;
    const itemLevel = Number(child.properties.dataAriaLevel) || level;
    const style = numberStyle(child, node);
    const marker = isTag(node, "ol")
      ? (SPELT_OUT.exec(style)?.[1] ?? markerOf(child, numeral(count, style), itemLevel, counters))
      : BULLET;
    return [{ level: itemLevel, marker, content: child.children }];
  });
}

/** Word for the web gives a pattern such as "%1.%2", with a slot for the number at each level. */
function markerOf(item: Element, own: string, level: number, counters: Counters): string {
  const { dataListid = "", dataLeveltext } = item.properties;
  counters.set(`${dataListid} %${level}`, own);
  if (typeof dataLeveltext !== "string" || !dataLeveltext.includes("%")) return `${own}.`;
  // The clause above may not have been copied, and a guess at its number would mislead.
  return dataLeveltext.replace(/%\d/g, (slot) => counters.get(`${dataListid} ${slot}`) ?? "?");
}

function numberStyle(item: Element, list: Element): string {
  const style = styleOf(item, "list-style-type") || styleOf(list, "list-style-type");
  return style || (TYPE_ATTRIBUTES[String(list.properties.type)] ?? "decimal");
}

function numeral(count: number, style: string): string {
  let written = String(count);
  if (count < 1 || count > 99) return written;
  if (/alpha|latin/.test(style)) {
    // After z, Word goes on with aa, bb and cc.
    written = String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));
  } else if (style.includes("roman")) {
    written = `${ROMAN_TENS[Math.floor(count / 10)]}${ROMAN_UNITS[count % 10]}`;
  }
  return style.startsWith("upper") ? written.toUpperCase() : written;
}
