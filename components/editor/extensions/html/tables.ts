import type { Element, Root } from "hast";
import { SKIP, visit } from "unist-util-visit";
import { isTag, text } from "./elements";

const INLINE_TAGS = ["span", "a", "strong", "em", "del", "code", "sup", "sub"];

/** Fits tables to markdown, in which the first row is the heading and every cell is one line. */
export function simplifyTables(page: Root): void {
  visit(page, "element", (table) => {
    if (!isTag(table, "table")) return undefined;
    const rows = partsOf(table, ["tr"]);
    const cells = rows.flatMap((row) => partsOf(row, ["td", "th"]));
    // A table of one cell is only a box around some text.
    if (cells.length <= 1) {
      table.tagName = "div";
      table.children = cells[0]?.children ?? [];
      return undefined;
    }
    const captions = partsOf(table, ["caption"]).map((caption) => ({ ...caption, tagName: "p" }));
    for (const cell of cells) {
      cell.tagName = rows[0]?.children.includes(cell) ? "th" : "td";
      delete cell.properties.align;
      putOnOneLine(cell);
    }
    table.tagName = "div";
    table.children = [...captions, { ...table, tagName: "table", children: rows }];
    return SKIP;
  });
}

/** The outermost descendants with one of these tags, so not those of a table inside the table. */
function partsOf(parent: Element, tagNames: string[]): Element[] {
  return parent.children.flatMap((child) => {
    if (child.type !== "element") return [];
    if (isTag(child, ...tagNames)) return [child];
    return isTag(child, "thead", "tbody", "tfoot") ? partsOf(child, tagNames) : [];
  });
}

function putOnOneLine(parent: Element): void {
  for (const child of parent.children.filter((node) => node.type === "element")) {
    putOnOneLine(child);
    if (isTag(child, ...INLINE_TAGS)) continue;
    const marker = String(child.properties.dataMarker);
    child.children = [text(isTag(child, "li") ? ` ${marker} ` : " "), ...child.children, text(" ")];
    child.tagName = "span";
  }
}
