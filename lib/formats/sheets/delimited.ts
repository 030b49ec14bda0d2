import { finished } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import { paced } from "@/lib/formats/paced";

export const SEPARATORS = [",", ";", "\t", "|"];

/** Excel's own way of naming the separator. It is not shown as a row. */
export const SEPARATOR_LINE = /^"?sep=(.)"?[,; \t]*(?:\r\n?|\n)/i;

const CHUNK_BYTES = 1024;

export interface DelimitedRow {
  /** As a spreadsheet program numbers it. */
  number: number;
  /** Trimmed. */
  cells: string[];
}

/**
 * Hands each row of CSV or the like to `take`, with the number so far that differ in length from the
 * first, until that returns false. Gives the row at which a badly closed quotation mark stopped it.
 */
export async function parseDelimited(
  text: string,
  separator: string,
  mostColumns: number,
  take: (row: DelimitedRow, unevenRows: number) => boolean,
): Promise<number | undefined> {
  let number = 1;
  let stopped: "misquoted" | "enough" | undefined;
  const parser = parse({
    delimiter: separator,
    record_delimiter: ["\r\n", "\n", "\r"],
    ignore_last_delimiters: mostColumns,
    relax_column_count: true,
    // People type quotation marks inside unquoted text, and spaces around quoted text.
    relax_quotes: true,
    trim: true,
    raw: true,
    on_record: (parsed, { invalid_field_length: unevenRows }) => {
      // With `raw` set, csv-parse passes more than its types say.
      const { record, raw } = parsed as unknown as { record: string[]; raw: string };
      if (record.some((cell) => isMisquoted(cell, raw))) stopped ??= "misquoted";
      if (stopped) return null;
      if (take({ number, cells: record.map((cell) => cell.trim()) }, unevenRows)) number += 1;
      else stopped = "enough";
      return null;
    },
  });

  const outcome = finished(parser.resume()).catch((error: unknown) => error);
  for await (const chunk of paced(chunksOf(Buffer.from(text)))) {
    if (stopped || parser.errored) break;
    parser.write(chunk);
  }
  parser.end();
  const error = await outcome;
  if (error instanceof CsvError) stopped ??= "misquoted";
  else if (error) throw error;
  return stopped === "misquoted" ? number : undefined;
}

/** A relaxed parser gives a badly closed cell its opening mark back, and may have swallowed rows. */
function isMisquoted(cell: string, rawRow: string): boolean {
  return cell.startsWith('"') && !rawRow.includes(`"${cell.replaceAll('"', '""')}"`);
}

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}
