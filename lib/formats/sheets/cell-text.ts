import { format, isDateFormat } from "numfmt";
import { child, childrenNamed, type MaybeNode } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";

/** What the cells of a workbook refer to. */
export interface Lookups {
  sharedStrings: string[];
  /** The number format of each cell style. */
  formats: string[];
  datesFrom1904: boolean;
}

/** Formats that a workbook names only by number. 14 and 22 follow the computer's region, so here are ISO. */
const BUILT_IN_FORMATS: Record<string, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: "yyyy-mm-dd",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "yyyy-mm-dd h:mm",
  37: "#,##0;(#,##0)",
  38: "#,##0;(#,##0)",
  39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;(#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
};
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/** A cell's text as a spreadsheet program shows it. */
export function cellText(cell: XmlNode, lookups: Lookups): string {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  const value = child(cell, "v")?.text ?? "";
  if (value === "") return richText(child(cell, "is"));
  if (type === "s") return lookups.sharedStrings[Number(value)] ?? "#REF!";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return cleanText(value);

  const pattern = lookups.formats[Number(style)] ?? "General";
  const shift = lookups.datesFrom1904 && isDateFormat(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
  return format(pattern, Number(value) + shift, { throws: false, invalid: value }).trim();
}

/** Without the guides to pronunciation that stand beside its runs. */
export function richText(node: MaybeNode): string {
  const runs = [node, ...childrenNamed(node, "r")];
  return cleanText(runs.map((run) => child(run, "t")?.text ?? "").join(""));
}

export function formatsIn(styles: MaybeNode): string[] {
  const patterns = new Map(Object.entries(BUILT_IN_FORMATS));
  for (const { attributes } of childrenNamed(child(styles, "numFmts"), "numFmt")) {
    patterns.set(attributes.numFmtId ?? "", attributes.formatCode?.slice(0, LONGEST_FORMAT) ?? "");
  }
  return childrenNamed(child(styles, "cellXfs"), "xf").map(
    ({ attributes }) => patterns.get(attributes.numFmtId ?? "") || "General",
  );
}

/** Excel writes a character that XML cannot hold, such as a carriage return, as _x000D_. */
function cleanText(text: string): string {
  return text
    .replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .trim();
}
