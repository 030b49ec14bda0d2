import { parseValue } from "numfmt";
import { child, childrenNamed, type MaybeNode } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { GENERAL, showNumber, showText } from "./number-formats";

/** A part of a cell's text, which has the cell's font unless it has its own. */
export interface Run {
  text: string;
  font?: XmlNode;
}

export interface CellText {
  /** Trimmed. */
  text: string;
  /** The same text, if its parts differ in font. */
  runs?: Run[];
  /** Why the sheet shows nothing here: its format hides `text`, or a formula was never worked out. */
  blankBecause?: "format" | "formula";
}

/** What the cells of a workbook refer to. */
export interface Lookups {
  sharedStrings: CellText[];
  /** The number format of each cell style. */
  formats: string[];
  datesFrom1904: boolean;
  /** Programs that cannot calculate save 0 for each formula, and ask Excel to do it on opening. */
  awaitsCalculation: boolean;
}

/** A cell's text as a spreadsheet program shows it. */
export function cellText(cell: XmlNode, lookups: Lookups): CellText {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  const pattern = lookups.formats[Number(style)] ?? GENERAL;
  const stored = child(cell, "v")?.text;
  const value = stored ?? "";
  const lacksResult = type === "str" ? stored === undefined : value === "" && !child(cell, "is");
  if (child(cell, "f") && (lacksResult || (lookups.awaitsCalculation && value === "0"))) {
    return { text: "", blankBecause: "formula" };
  }

  if (value === "") return formatted(richText(child(cell, "is")), pattern);
  switch (type) {
    case "s":
      return formatted(lookups.sharedStrings[Number(value)] ?? { text: "#REF!" }, pattern);
    case "b":
      return { text: value === "1" || value === "true" ? "TRUE" : "FALSE" };
    case "e":
      return { text: value };
    case "n":
      return numberText(Number(value), pattern, lookups.datesFrom1904);
    case "d":
      return isoDateText(value, pattern);
    default:
      return formatted({ text: unescaped(value).trim() }, pattern);
  }
}

/** Without the guides to pronunciation that stand beside its runs. */
export function richText(node: MaybeNode): CellText {
  const runs = [node, ...childrenNamed(node, "r")]
    .map((run) => ({ text: unescaped(child(run, "t")?.text ?? ""), font: child(run, "rPr") }))
    .filter(({ text }) => text !== "");
  const text = runs.map((run) => run.text).join("");
  return runs.some(({ font }) => font) ? { text: text.trim(), runs } : { text: text.trim() };
}

function formatted(content: CellText, pattern: string): CellText {
  const text = content.text && showText(content.text, pattern);
  if (text === content.text) return content;
  if (text === "") return { ...content, blankBecause: "format" };
  return content.runs ? content : { text };
}

function numberText(value: number, pattern: string, datesFrom1904: boolean): CellText {
  const text = showNumber(value, pattern, datesFrom1904);
  // Many formats leave a zero out, only to keep the sheet tidy.
  if (text !== "" || value === 0) return { text };
  return { text: showNumber(value, GENERAL, false), blankBecause: "format" };
}

/** A Strict workbook stores a date as text. */
function isoDateText(value: string, pattern: string): CellText {
  const serial = parseValue(value.replace("T", " ").replace(/(?:\.\d+)?Z?$/, ""))?.v;
  const isShown = typeof serial === "number" && pattern !== GENERAL;
  return isShown ? numberText(serial, pattern, false) : { text: value };
}

/** Excel writes a character that XML cannot hold, such as a carriage return, as _x000D_. */
function unescaped(text: string): string {
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
