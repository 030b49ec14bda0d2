import { child, childrenNamed, isTrue } from "@/lib/formats/office/find";
import type { Part } from "@/lib/formats/office/package";
import type { XmlNode } from "@/lib/formats/office/xml";
import { type CellText, cellText, type Lookups } from "./cell-text";
import type { SheetEntry, Workbook } from "./read-workbook";
import { columnOf, type Range, rangeOf } from "./references";

export interface Cell extends CellText {
  column: number;
  style: number;
}

export interface SheetRow {
  number: number;
  hidden: boolean;
  /** Only those that hold something. */
  cells: Cell[];
}

/** Hands each row to `take` as it is read, and gives the rest of the sheet. */
export async function readSheet(
  { office, lookups }: Workbook,
  { partName }: SheetEntry,
  take: (row: SheetRow) => void,
): Promise<Part> {
  let number = 0;
  const part = await office.read(partName, (node) => {
    if (node.name !== "row" || node.parent?.name !== "sheetData") return false;
    const { r: reference, hidden, ht: height } = node.attributes;
    // A row or cell without a reference follows the one before it.
    number = Number(reference) || number + 1;
    take({ number, hidden: isTrue(hidden) || Number(height) < 1, cells: cellsOf(node, lookups) });
    return true;
  });
  if (!part.root) throw new Error("The sheet is missing.");
  return part;
}

export function mergesIn(sheet: Part): Range[] {
  const merges = childrenNamed(child(sheet.root, "mergeCells"), "mergeCell");
  return merges.map(({ attributes }) => rangeOf(attributes.ref));
}

function cellsOf(row: XmlNode, lookups: Lookups): Cell[] {
  const cells: Cell[] = [];
  let column = -1;
  for (const cell of childrenNamed(row, "c")) {
    const { r: reference, s: style = "0" } = cell.attributes;
    column = reference ? columnOf(reference) : column + 1;
    if (cell.children.length === 0) continue;
    const content = cellText(cell, lookups);
    if (content.text || content.blankBecause) {
      cells.push({ column, style: Number(style), ...content });
    }
  }
  return cells;
}
