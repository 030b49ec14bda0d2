import type { Element, ElementContent, Root } from "hast";
import { SKIP, visit } from "unist-util-visit";
import { isTag, styleOf, text, textOf } from "./elements";

const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];

/**
 * Desktop Word sends a list as ordinary paragraphs, each with its bullet or number typed out.
 * This moves that marker, and the depth, into `dataMarker` and `dataLevel`.
 */
export function markWordNumbers(page: Root): void {
  visit(page, "element", (node) => {
    if (!isTag(node, "p", ...HEADINGS)) return undefined;
    const marker = takeMarker(node);
    if (marker === undefined) return SKIP;
    if (node.tagName === "p" || isClause(node)) {
      node.tagName = "p";
      node.properties.dataMarker = marker;
      node.properties.dataLevel = /level(\d)/.exec(styleOf(node, "mso-list"))?.[1] ?? "1";
    } else node.children.unshift(text(`${marker} `));
    return SKIP;
  });
}

/** Contracts number their clauses with Word's heading styles, but a sentence is no heading. */
function isClause(heading: Element): boolean {
  return (
    /[.,;:]$|\s(?:and|or)$/.test(textOf(heading).trim()) && textOf(heading).split(/\s+/).length > 4
  );
}

/** The marker lies between two conditional comments or, if those were lost, in a flagged span. */
function takeMarker(parent: Element): string | undefined {
  const { children } = parent;
  const take = (from: number, count: number): string =>
    children.splice(from, count).map(textOf).join("").replace(/\s+/g, " ").trim();

  const start = children.findIndex((child) => isComment(child, "[if !supportLists]"));
  const end = children.findIndex((child, index) => index > start && isComment(child, "[endif]"));
  if (start !== -1 && end !== -1) return take(start, end - start + 1);

  for (const [index, child] of children.entries()) {
    if (child.type !== "element") continue;
    const marker = styleOf(child, "mso-list") === "ignore" ? take(index, 1) : takeMarker(child);
    if (marker !== undefined) return marker;
  }
  return undefined;
}

function isComment(node: ElementContent, value: string): boolean {
  return node.type === "comment" && node.value === value;
}
