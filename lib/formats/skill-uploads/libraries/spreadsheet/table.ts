import type { Repair } from "@/lib/core/skill-file/types";
import { count, quoted } from "@/lib/formats/plain-text/wording";
import { FILE_LIMITS } from "../../limits";
import { Unreadable } from "../../unreadable";

export interface Row {
  /** As a spreadsheet program numbers it. */
  number: number;
  /** Trimmed. */
  cells: string[];
  hidden?: boolean;
}

/** A CSV file, or one sheet of a workbook. */
export interface Table {
  path: string;
  /** Only those that are not blank. */
  rows: Row[];
  /** Set for text, in which a stray separator moves the cells after it. */
  separator?: string;
  /** Why there are no more rows, if the table does not end here. */
  stoppedBy?: Unreadable;
  repairs: Repair[];
}

export function addRow(table: Table, row: Row): void {
  if (row.number > FILE_LIMITS.lastRow || table.rows.length >= FILE_LIMITS.filledRows) {
    table.stoppedBy ??= tooManyRows(table.path, row.number);
  } else if (row.cells.some((cell) => cell !== "")) {
    table.rows.push(row);
  }
}

export function tooManyRows(path: string, row: number): Unreadable {
  return new Unreadable(
    "library_too_large",
    `${quoted(path)} has too many rows, and was not read from row ${count(row)} on. Split it into smaller files.`,
  );
}
