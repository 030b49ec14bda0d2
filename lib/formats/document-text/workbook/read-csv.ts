import { parseDelimited, SEPARATOR_LINE, SEPARATORS } from "@/lib/formats/sheets/delimited";
import { refusal } from "../refusals";
import type { DocumentText } from "../types";
import { onOneLine, writeRows, type WrittenRow } from "./write-rows";

/** As in Excel. */
const MOST_COLUMNS = 16_384;
/** About what the limit on a workbook's XML comes to. */
const MOST_CELLS = 2_000_000;
const SAMPLE_ROWS = 200;
const SAMPLE_LENGTH = 64 * 1024;

/** A CSV or TSV file as a table, given the same file as plain text. */
export async function readCsv(plain: DocumentText, fileName: string): Promise<DocumentText> {
  const text = plain.text.replace(SEPARATOR_LINE, "");
  const separator = await separatorOf(plain.text);
  const pieces = (sign: string): number => text.split(sign, MOST_CELLS + 1).length;
  if (pieces(separator) + pieces("\n") > MOST_CELLS) throw refusal("tooMuchText", fileName);

  const rows: WrittenRow[] = [];
  const badRow = await parseDelimited(text, separator, MOST_COLUMNS, ({ number, cells }) => {
    const written = cells.map((cell, column) => ({ column, text: onOneLine(shown(cell)) }));
    const filled = written.filter((cell) => cell.text !== "");
    if (filled.length > 0) rows.push({ number, cells: filled });
    return true;
  });
  if (badRow) {
    const notice = `A quotation mark in row ${badRow} is not closed properly, so the file was read as plain text and not as a table.`;
    return { ...plain, notices: [...plain.notices, notice] };
  }
  if (rows.length === 0) throw refusal("empty", fileName);
  return { ...plain, format: "csv", ...writeRows(rows, "") };
}

export async function separatorOf(text: string): Promise<string> {
  return SEPARATOR_LINE.exec(text)?.[1] ?? likeliestSeparator(text);
}

/** Exports write ="0042" to keep Excel from dropping the zeros. */
export function shown(cell: string): string {
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}

/**
 * The one that cuts the most rows to the same width. A comma loses a tie, since it also stands in
 * amounts. csv-parse's own `delimiter_auto` throws at any letter beyond ASCII.
 */
async function likeliestSeparator(text: string): Promise<string> {
  let best = { separator: ",", rows: 0 };
  for (const separator of SEPARATORS) {
    const rowsByWidth = new Map<number, number>();
    await parseDelimited(text.slice(0, SAMPLE_LENGTH), separator, MOST_COLUMNS, (row) => {
      const width = row.cells.length;
      if (width > 1) rowsByWidth.set(width, (rowsByWidth.get(width) ?? 0) + 1);
      return row.number < SAMPLE_ROWS;
    });
    const rows = Math.max(0, ...rowsByWidth.values());
    if (rows > 1 && rows >= best.rows) best = { separator, rows };
  }
  return best.separator;
}
