import { OfficePackage } from "@/lib/formats/office/package";
import { type Cell, mergesIn, readSheet } from "@/lib/formats/sheets/read-sheet";
import { readWorkbook, type SheetEntry, type Workbook } from "@/lib/formats/sheets/read-workbook";
import { cellKey, type Range } from "@/lib/formats/sheets/references";
import type { Budget } from "../../budget";
import { type SourceFile, totalSize } from "../../files/source-file";
import { FILE_LIMITS } from "../../limits";
import { asBadInput, damagedArchive } from "../../zip/zip-failures";
import { admitLibrary } from "../library-size";
import { addRow, type Row, type Table } from "../spreadsheet/table";

/** Held at once, so without rows and strings. Excel's own limit on styles keeps it below this. */
const MOST_ELEMENTS = 500_000;

/** The sheets of an .xlsx file, given the files in its zip. */
export async function* workbookTables(
  files: readonly SourceFile[],
  filePath: string,
  budget: Budget,
): AsyncGenerator<Table> {
  // Pictures and other attachments are never unpacked, so they do not count.
  const xmlParts = files.filter((file) => /\.(?:xml|rels)$/i.test(file.path));
  admitLibrary(filePath, totalSize(xmlParts), budget);
  try {
    const workbook = await readWorkbook(new OfficePackage(xmlParts, MOST_ELEMENTS));
    for (const sheet of workbook.sheets) yield await tableOf(workbook, sheet, filePath);
  } catch (error) {
    throw asBadInput(error, damagedArchive(filePath));
  }
}

async function tableOf(workbook: Workbook, sheet: SheetEntry, filePath: string): Promise<Table> {
  const table: Table = { path: `${filePath}, sheet ${sheet.name}`, rows: [], repairs: [] };
  const part = await readSheet(workbook, sheet, ({ number, cells, hidden }) =>
    addRow(table, { number, cells: byColumn(cells), hidden: sheet.hidden || hidden }),
  );
  fillMergedCells(table.rows, mergesIn(part));
  return table;
}

function byColumn(cells: readonly Cell[]): string[] {
  const texts: string[] = [];
  for (const { column, text } of cells) {
    if (text && column < FILE_LIMITS.columns) texts[column] = text;
  }
  return Array.from(texts, (text) => text ?? "");
}

/** A cell merged down several rows, as a category often is, is stored only in the first. */
function fillMergedCells(rows: readonly Row[], ranges: readonly Range[]): void {
  const lastMergedRows = new Map(
    ranges.map(({ top, left, bottom }) => [cellKey(top, left), bottom]),
  );
  const merges = new Map<number, { text: string; lastRow: number }>();
  for (const { number, cells } of rows) {
    for (const [column, { text, lastRow }] of merges) {
      if (number <= lastRow) cells[column] ||= text;
    }
    cells.forEach((text, column) => {
      const lastRow = text && lastMergedRows.get(cellKey(number, column));
      if (lastRow) merges.set(column, { text, lastRow });
    });
  }
}
