import { format, isDateFormat } from "numfmt";
import type { SourceFile } from "../../files/source-file";
import { readXml } from "./read-xml";

/** What the cells of a workbook refer to. */
export interface Lookups {
  sharedStrings: string[];
  /** The number format of each cell style. */
  formats: string[];
  datesFrom1904: boolean;
}

export interface Cell {
  type?: string;
  style: number;
  value: string;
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
export function cellText({ type = "n", style, value }: Cell, lookups: Lookups): string {
  if (value === "") return "";
  if (type === "s") return lookups.sharedStrings[Number(value)] ?? "#REF!";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return cleanText(value);

  const pattern = lookups.formats[style] ?? "General";
  const shift = lookups.datesFrom1904 && isDateFormat(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
  return format(pattern, Number(value) + shift, { throws: false, invalid: value }).trim();
}

export async function readSharedStrings(part: SourceFile): Promise<string[]> {
  const strings: string[] = [];
  let pending = "";
  await readXml(part, {
    text(element, text) {
      // Not "rPh/t", which is a guide to pronunciation.
      if (element === "si/t" || element === "r/t") pending += text;
    },
    close(element) {
      if (element !== "sst/si") return;
      strings.push(cleanText(pending));
      pending = "";
    },
  });
  return strings;
}

export async function readFormats(part: SourceFile): Promise<string[]> {
  const patterns = new Map(Object.entries(BUILT_IN_FORMATS));
  const formats: string[] = [];
  await readXml(part, {
    open(element, { numFmtId = "", formatCode = "" }) {
      if (element === "cellXfs/xf") formats.push(patterns.get(numFmtId) || "General");
      if (element === "numFmts/numFmt") patterns.set(numFmtId, formatCode.slice(0, LONGEST_FORMAT));
    },
  });
  return formats;
}

/** Excel writes a character that XML cannot hold, such as a carriage return, as _x000D_. */
function cleanText(text: string): string {
  return text
    .replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .trim();
}
