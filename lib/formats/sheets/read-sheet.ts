import { child, childrenNamed, isTrue } from "@/lib/formats/office/find";
import type { OfficePackage } from "@/lib/formats/office/package";
import type { XmlNode } from "@/lib/formats/office/xml";
import { FILE_LIMITS } from "@/lib/formats/skill-uploads/limits";
import { addRow, type Row, type Table } from "@/lib/formats/skill-uploads/libraries/spreadsheet/table";
import { cellText, type Lookups } from "./cell-text";

export async function readSheet(
  office: OfficePackage,
  sheet: { path: string; partName: string; hidden: boolean },
  lookups: Lookups,
): Promise<Table> {
  const table: Table = { path: sheet.path, rows: [], repairs: [] };
  let number = 0;
  const { root } = await office.read(sheet.partName, (node) => {
    if (node.name !== "row" || node.parent?.name !== "sheetData") return false;
    const { r: reference, hidden } = node.attributes;
    // A row or cell without a reference follows the one before it.
    number = Number(reference) || number + 1;
    addRow(table, {
      number,
      cells: cellsOf(node, lookups),
      hidden: sheet.hidden || isTrue(hidden),
    });
    return true;
  });
  if (!root) throw new Error("The sheet is missing.");
  fillMergedCells(table.rows, childrenNamed(child(root, "mergeCells"), "mergeCell"));
  return table;
}

function cellsOf(row: XmlNode, lookups: Lookups): string[] {
  const cells: string[] = [];
  let column = -1;
  for (const cell of childrenNamed(row, "c")) {
    const reference = cell.attributes.r;
    column = reference ? columnOf(reference) : column + 1;
    const text = column < FILE_LIMITS.columns && cellText(cell, lookups);
    if (text) cells[column] = text;
  }
  return Array.from(cells, (text) => text ?? "");
}

/** A cell merged down several rows, as a category often is, is stored only in the first. */
function fillMergedCells(rows: readonly Row[], ranges: readonly XmlNode[]): void {
  const lastMergedRows = new Map<string, number>();
  for (const { attributes } of ranges) {
    const [first = "", last = first] = (attributes.ref ?? "").split(":");
    lastMergedRows.set(`${rowOf(first)}:${columnOf(first)}`, rowOf(last));
  }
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
