import { countColumn, type EditorState, type Line } from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import { type LineShape, type Marker, shapeAt } from "./line-shape";
import { type Numbering, numberingOf } from "./numbering";
import { childrenOf, isList, type SyntaxNode, topNodeUpTo } from "./syntax";

export interface Item {
  shape: LineShape;
  marker: Marker;
  numbering?: Numbering;
  depth: number;
  parent?: Item;
  previous?: Item;
  /** How many quotations it is in. */
  quotes: number;
  /** Its lines after the first, apart from those of the items under it. */
  laterLines: Line[];
}

/** The items of every list that a range touches or lies beside, in order, as Word holds them. */
export function itemsAround(state: EditorState, { from, to }: TextRange): Item[] {
  const top = topNodeUpTo(state, state.doc.length);
  let first = top.childBefore(from) ?? top.firstChild;
  while (first?.prevSibling && isList(first.prevSibling)) first = first.prevSibling;

  const nodes = [];
  for (let node = first; node && (node.from <= to || isList(node)); node = node.nextSibling)
    nodes.push(node);
  return itemsAmong(state, nodes, 0);
}

function itemsAmong(
  state: EditorState,
  nodes: SyntaxNode[],
  quotes: number,
  parent?: Item,
): Item[] {
  const items: Item[] = [];
  let previous: Item | undefined;
  for (const node of nodes) {
    if (isList(node)) {
      for (const child of node.getChildren("ListItem")) {
        const item = itemOf(state, child, { quotes, parent, previous });
        if (!item) continue;
        items.push(item, ...itemsAmong(state, childrenOf(child), quotes, item));
        previous = item;
      }
    } else if (!parent && node.name !== "QuoteMark") {
      previous = undefined;
      if (node.name === "Blockquote")
        items.push(...itemsAmong(state, childrenOf(node), quotes + 1));
    }
  }
  return items;
}

function itemOf(
  state: EditorState,
  node: SyntaxNode,
  place: Pick<Item, "quotes" | "parent" | "previous">,
): Item | undefined {
  const { doc } = state;
  const mark = node.getChild("ListMark");
  const shape = shapeAt(state, mark?.from ?? node.from);
  const { marker } = shape;
  // Items that share a line, as in "- - a", are left as they are.
  if (!marker || marker.from !== mark?.from) return undefined;

  const nested = childrenOf(node).filter(isList);
  const laterLines = [];
  for (let number = shape.line.number + 1; number <= doc.lineAt(node.to).number; number += 1) {
    const line = doc.line(number);
    if (!nested.some(({ from, to }) => from <= line.to && to >= line.from)) laterLines.push(line);
  }
  const numbering = marker.number
    ? numberingOf(marker.number, place.previous?.numbering)
    : undefined;
  const depth = place.parent ? place.parent.depth + 1 : 0;
  return { ...place, shape, marker, numbering, depth, laterLines };
}

/** The white space after a line's quotation marks. */
export function indentOf(line: Line, quotes: number): TextRange & { width: number } {
  const pattern = new RegExp(`^((?:[ \\t]*> ?){0,${quotes}})([ \\t]*)`);
  const [, quoting = "", spaces = ""] = pattern.exec(line.text) ?? [];
  const from = line.from + quoting.length;
  return { from, to: from + spaces.length, width: countColumn(spaces, 4) };
}
