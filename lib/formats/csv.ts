import { stringify } from "csv-stringify/sync";

/** A cell that a spreadsheet would take for a formula gets an apostrophe in front. */
export const CSV = { escape_formulas: true, record_delimiter: "windows" } as const;

/** Without the byte order mark, Excel takes the file for the system's legacy encoding. */
export function toCsv(rows: string[][]): string {
  return stringify(rows, { ...CSV, bom: true, quoted_match: /[\r\n;\t]/ });
}
