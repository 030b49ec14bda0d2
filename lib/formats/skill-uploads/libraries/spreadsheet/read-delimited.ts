import { finished } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import { quoted } from "@/lib/formats/plain-text/wording";
import type { Budget } from "../../budget";
import type { SourceFile } from "../../files/source-file";
import { FILE_LIMITS } from "../../limits";
import { paced } from "@/lib/formats/paced";
import { Unreadable } from "../../unreadable";
import { readLibraryText } from "../library-text";
import { findHeaderRow } from "./header";
import { addRow, type Table, tooManyRows } from "./table";

const SEPARATORS = [",", ";", "\t", "|"];

/** Excel's own way of naming the separator. It is not shown as a row. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,; \t]*(?:\r\n?|\n)/i;

const QUOTED_CELL = /(?<=^|[,;\t|])(?:"[^"]*")+/gm;

const SAMPLE_LENGTH = 16 * 1024;
const CHUNK_BYTES = 1024;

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
  let number = 1;
  const parser = parse({
    delimiter: separator,
    record_delimiter: ["\r\n", "\n", "\r"],
    ignore_last_delimiters: FILE_LIMITS.columns,
    relax_column_count: true,
    // People type quotation marks inside unquoted text, and spaces around quoted text.
    relax_quotes: true,
    trim: true,
    raw: true,
    on_record: (parsed, { invalid_field_length: unevenRows }) => {
      // With `raw` set, csv-parse passes more than its types say.
      const { record, raw } = parsed as unknown as { record: string[]; raw: string };
      if (record.some((cell) => isMisquoted(cell, raw)))
        table.stoppedBy ??= unbalancedQuote(path, number);
      if (unevenRows > FILE_LIMITS.unevenRows) table.stoppedBy ??= tooManyRows(path, number);
      if (table.stoppedBy) return null;
      addRow(table, { number, cells: record.map((cell) => cell.trim()) });
      number += 1;
      return null;
    },
  });

  const outcome = finished(parser.resume()).catch((error: unknown) => error);
  for await (const chunk of paced(chunksOf(Buffer.from(text)))) {
    if (table.stoppedBy || parser.errored) break;
    parser.write(chunk);
  }
  parser.end();
  const error = await outcome;
  if (error instanceof CsvError) table.stoppedBy ??= unbalancedQuote(path, number);
  else if (error) throw error;
  return table;
}

/** A relaxed parser gives a badly closed cell its opening mark back, and may have swallowed rows. */
function isMisquoted(cell: string, rawRow: string): boolean {
  return cell.startsWith('"') && !rawRow.includes(`"${cell.replaceAll('"', '""')}"`);
}

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

function unbalancedQuote(path: string, row: number): Unreadable {
  return new Unreadable(
    "unbalanced_quote",
    `A quotation mark in row ${row} of ${quoted(path)} is not closed properly, so that row and those below it were not read. End the cell with a quotation mark, and type any inside it twice ("").`,
  );
}
