import type { Element, ElementContent, Root } from "hast";
import { SKIP, visit } from "unist-util-visit";
import { isBullet } from "@/lib/core/markdown/nest-items";
import { element, isEmpty, isTag, text } from "./elements";

const BLOCK_TAGS = [
  ...["p", "div", "br", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"],
  ...["ul", "li", "dl", "dt", "dd", "table", "tr", "td", "th"],
];

/** Fits tables to markdown, in which the first row is the heading and a cell holds no blocks. */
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
      cell.children = withBreaks(cell);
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

/** A cell's paragraphs and items, with a line break between each and the next. */
function withBreaks(cell: Element): ElementContent[] {
  return linesOf(cell).flatMap((line, index) =>
    index === 0 ? line : [element("br", []), ...line],
  );
}

function linesOf(block: Element): ElementContent[][] {
  const lines: ElementContent[][] = [[]];
  for (const child of block.children) {
    if (child.type !== "element" || isInline(child)) lines.at(-1)?.push(child);
    else lines.push(...linesOf(child), []);
  }
  const written = lines.filter((line) => !line.every(isEmpty));
  if (isTag(block, "li")) {
    const marker = String(block.properties.dataMarker);
    written[0]?.unshift(text(`${isBullet(marker) ? "•" : marker} `));
  }
  return written;
}

function isInline(node: ElementContent): boolean {
  if (node.type !== "element") return true;
  return !isTag(node, ...BLOCK_TAGS) && node.children.every(isInline);
}
