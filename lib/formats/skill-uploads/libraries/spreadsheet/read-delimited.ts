import { quoted } from "@/lib/formats/plain-text/wording";
import { parseDelimited, SEPARATOR_LINE, SEPARATORS } from "@/lib/formats/sheets/delimited";
import type { Budget } from "../../budget";
import type { SourceFile } from "../../files/source-file";
import { FILE_LIMITS } from "../../limits";
import { Unreadable } from "../../unreadable";
import { readLibraryText } from "../library-text";
import { findHeaderRow } from "./header";
import { addRow, type Table, tooManyRows } from "./table";

const QUOTED_CELL = /(?<=^|[,;\t|])(?:"[^"]*")+/gm;

const SAMPLE_LENGTH = 16 * 1024;

/** A CSV or TSV file, with whichever separator gives it a header. */
export async function readDelimited(
  file: SourceFile,
  path: string,
  budget: Budget,
): Promise<Table> {
  const { text, repairs } = await readLibraryText(file, path, budget);
  const separator = SEPARATOR_LINE.exec(text)?.[1] ?? findHeader(text)?.separator ?? ",";
  const table = await parseTable(text.replace(SEPARATOR_LINE, ""), separator, path);
  return { ...table, repairs };
}

/** Whether a text file is a table. A prompt may well describe one, but does not open with it. */
export function startsLikeTable(head: string): boolean {
  if (SEPARATOR_LINE.test(head)) return true;
  // A table in markdown is part of a prompt.
  if (/^\s*\|/.test(head)) return false;
  const header = findHeader(head);
  return header !== undefined && (header.separator === "\t" || header.line === 0);
}

/** The separator is the one that stands between the headings. */
function findHeader(text: string): { separator: string; line: number } | undefined {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(QUOTED_CELL, (cell) => cell.replace(/[\s,;|]/g, " "))
    .split(/[\r\n]/)
    .filter((line) => /[^\s,;|]/.test(line));
  for (const separator of SEPARATORS) {
    const row = findHeaderRow(
      lines.map((line, number) => ({ number, cells: line.split(separator) })),
    );
    if (row) return { separator, line: row.number };
  }
  return undefined;
}

async function parseTable(text: string, separator: string, path: string): Promise<Table> {
  const table: Table = { path, rows: [], separator, repairs: [] };
  const badRow = await parseDelimited(text, separator, FILE_LIMITS.columns, (row, unevenRows) => {
    if (unevenRows > FILE_LIMITS.unevenRows) table.stoppedBy = tooManyRows(path, row.number);
    else addRow(table, row);
    return table.stoppedBy === undefined;
  });
  if (badRow) table.stoppedBy ??= unbalancedQuote(path, badRow);
  return table;
}

function unbalancedQuote(path: string, row: number): Unreadable {
  return new Unreadable(
    "unbalanced_quote",
    `A quotation mark in row ${row} of ${quoted(path)} is not closed properly, so that row and those below it were not read. End the cell with a quotation mark, and type any inside it twice ("").`,
  );
}
