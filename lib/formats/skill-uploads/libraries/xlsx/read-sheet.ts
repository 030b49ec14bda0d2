import type { SourceFile } from "../../files/source-file";
import { FILE_LIMITS } from "../../limits";
import { addRow, type Row, type Table } from "../spreadsheet/table";
import { type Cell, cellText, type Lookups } from "./cell-text";
import { readXml } from "./read-xml";

export interface Sheet {
  path: string;
  part: SourceFile;
  hidden: boolean;
}

export async function readSheet(sheet: Sheet, lookups: Lookups): Promise<Table> {
  const table: Table = { path: sheet.path, rows: [], repairs: [] };
  const lastMergedRows = new Map<string, number>();
  let row: Row = { number: 0, cells: [] };
  let cell: Cell = { style: 0, value: "" };
  let column = -1;

  await readXml(sheet.part, {
    open(element, { r: reference, t: type, s: style = "0", hidden, ref: range = "" }) {
      // A row or cell without a reference follows the one before it.
      if (element === "sheetData/row") {
        const isHidden = sheet.hidden || hidden === "1" || hidden === "true";
        row = { number: Number(reference) || row.number + 1, cells: [], hidden: isHidden };
        column = -1;
      } else if (element === "row/c") {
        column = reference ? columnOf(reference) : column + 1;
        cell = { type, style: Number(style), value: "" };
      } else if (element === "mergeCells/mergeCell") {
        const [first = "", last = first] = range.split(":");
        lastMergedRows.set(`${rowOf(first)}:${columnOf(first)}`, rowOf(last));
      }
    },
    text(element, text) {
      if (element === "c/v" || element === "is/t" || element === "r/t") cell.value += text;
    },
    close(element) {
      if (element === "sheetData/row") addRow(table, row);
      if (element !== "row/c" || column >= FILE_LIMITS.columns) return;
      const text = cellText(cell, lookups);
      if (text === "") return;
      while (row.cells.length < column) row.cells.push("");
      row.cells[column] = text;
    },
  });
  fillMergedCells(table.rows, lastMergedRows);
  return table;
}

/** A cell merged down several rows, as a category often is, is stored only in the first. */
function fillMergedCells(rows: readonly Row[], lastMergedRows: ReadonlyMap<string, number>): void {
  if (lastMergedRows.size === 0) return;
  const merges = new Map<number, { text: string; lastRow: number }>();
  for (const { number, cells } of rows) {
    for (const [column, { text, lastRow }] of merges) {
      if (number <= lastRow) cells[column] ||= text;
    }
    cells.forEach((text, column) => {
      const lastRow = text && lastMergedRows.get(`${number}:${column}`);
      if (lastRow) merges.set(column, { text, lastRow });
    });
  }
}

/** "A7" gives 0, and "AA7" gives 26. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? "A";
  return [...letters].reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

function rowOf(reference: string): number {
  return Number(reference.replace(/^[A-Z]+/, ""));
}
