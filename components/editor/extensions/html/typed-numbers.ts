import type { Element, Root, Text } from "hast";
import { EXIT, SKIP, visit } from "unist-util-visit";
import { clauseLabelOf } from "@/lib/core/markdown/clause-label";
import { isEmpty, isTag, textOf } from "./elements";

const NUMBER_OR_BULLET = /^(?:\d{1,3}\.|[•·▪◦])(?=\s)/;

/**
 * Many documents have their clause numbers typed by hand. Such a paragraph is marked as Word's own
 * items are. A kind of number that is not yet open starts a deeper level.
 */
export function markTypedNumbers(page: Root): void {
  let open: string[] = [];
  visit(page, "element", (node) => {
    if (isTag(node, "li", "pre") || node.properties.dataMarker !== undefined) return SKIP;
    if (!isTag(node, "p") || isEmpty(node)) return undefined;
    const words = textOf(node).trimStart().replace(/\s/g, " ");
    const marker = clauseLabelOf(words) ?? NUMBER_OR_BULLET.exec(words)?.[0];
    if (marker === undefined || !cutMarker(node, marker)) return SKIP;

    const sibling = open.findLastIndex((earlier) => isSibling(earlier, marker));
    open = [...open.slice(0, sibling === -1 ? undefined : sibling), marker];
    Object.assign(node.properties, { dataMarker: marker, dataLevel: open.length });
    return SKIP;
  });
}

function isSibling(earlier: string, marker: string): boolean {
  const letterOf = (label: string): number =>
    /^\(?([a-z])[.)]$/i.exec(label)?.[1]?.charCodeAt(0) ?? NaN;
  // (i) is a letter after (h), and so on from there.
  return letterOf(marker) === letterOf(earlier) + 1 || kindOf(earlier) === kindOf(marker);
}

function kindOf(marker: string): string {
  return marker
    .replace(/\d+/g, "1")
    .replace(/[a-z]+/g, (letters) => (/^[ivx]+$/.test(letters) ? "i" : "a"))
    .replace(/[A-Z]+/g, (letters) => (/^[IVX]+$/.test(letters) ? "I" : "A"));
}

/** False if formatting splits the number, which then stays as text. */
function cutMarker(paragraph: Element, marker: string): boolean {
  let first: Text | undefined;
  visit(paragraph, "text", (node) => {
    if (isEmpty(node)) return undefined;
    first = node;
    return EXIT;
  });
  if (!first?.value.trimStart().startsWith(marker)) return false;
  first.value = first.value.trimStart().slice(marker.length);
  return true;
}
