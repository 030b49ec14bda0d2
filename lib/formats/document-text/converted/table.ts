import type { XmlNode } from "@/lib/formats/office/xml";
import { cell, element } from "./elements";

export interface SpanningCell {
  blocks: XmlNode[];
  columns: number;
  rows: number;
}

/** `rows` leave out the cells that one above reaches down into, and Word has them all. */
export function table(rows: readonly SpanningCell[][]): XmlNode {
  const reaching = new Map<number, { columns: number; lastRow: number }>();
  const written = rows.map((given, at) => {
    const cells: XmlNode[] = [];
    let column = 0;
    const passMerged = (): void => {
      let above = reaching.get(column);
      while (above && above.lastRow >= at) {
        cells.push(cell([], { columns: above.columns, mergedWith: "above" }));
        column += above.columns;
        above = reaching.get(column);
      }
    };
    for (const { blocks, columns, rows: height } of given) {
      passMerged();
      cells.push(cell(blocks, { columns }));
      reaching.set(column, { columns, lastRow: at + height - 1 });
      column += columns;
    }
    passMerged();
    return element("tr", {}, cells);
  });
  return element("tbl", {}, written);
}
