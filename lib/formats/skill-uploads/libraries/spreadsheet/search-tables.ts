import { paced } from "@/lib/formats/paced";
import { quoted, quotedList } from "@/lib/formats/plain-text/wording";
import type { Candidate } from "../../types";
import { failed, orFailure, Unreadable } from "../../unreadable";
import { findHeaderRow, type Header, readHeader } from "./header";
import { readRow, rowPath } from "./read-row";
import type { Row, Table } from "./table";

/** A skill for each row of each table. `path` is that of their file. */
export async function* searchTables(
  tables: AsyncIterable<Table> | Iterable<Table>,
  path: string,
): AsyncGenerator<Candidate> {
  let answered = false;
  for await (const table of tables) {
    if (isNotes(table)) continue;
    for await (const candidate of orFailure(table.path, "spreadsheet", searchTable(table))) {
      answered = true;
      yield candidate;
    }
  }
  if (answered) return;
  const message = `No prompts were found in ${quoted(path)}. It needs a row with the headings Name and Prompt, and below that a row for each prompt.`;
  yield failed(path, "spreadsheet", new Unreadable("nothing_found", message));
}

/** Workbooks often have a cover sheet, whose single column cannot hold names and prompts. */
function isNotes({ rows, separator }: Table): boolean {
  return separator === undefined && rows.every(({ cells }) => cells.filter(Boolean).length < 2);
}

async function* searchTable(table: Table): AsyncGenerator<Candidate> {
  const headerRow = findHeaderRow(table.rows);
  if (headerRow) {
    const rowsBelow = table.rows.slice(table.rows.indexOf(headerRow) + 1);
    const header = readHeader(headerRow, rowsBelow, table.path);
    for await (const row of paced(rowsBelow)) {
      if (repeats(header, row)) continue;
      const read: Candidate["read"] = async () => readRow(table, header, row);
      yield { path: rowPath(table, row), kind: "spreadsheet", read };
    }
  }
  if (table.stoppedBy) throw table.stoppedBy;
  const firstRow =
    table.rows.find(({ cells }) => cells.filter(Boolean).length > 1) ?? table.rows[0];
  if (!headerRow && firstRow) throw missingColumns(table.path, firstRow);
}

/** Lists that were pasted together, or laid out for printing, have their header several times. */
function repeats(header: Header, row: Row): boolean {
  return [...header.columns.values()].every(
    (column) => row.cells[column] === header.row.cells[column],
  );
}

function missingColumns(path: string, row: Row): Unreadable {
  return new Unreadable(
    "missing_columns",
    `${quoted(path)} needs one column headed Name and another headed Prompt, but row ${row.number} has ${quotedList(row.cells.filter(Boolean))}. Add or change the headings.`,
  );
}
