import type { Nodes } from "mdast";

const PARENTS_OF_LINES = new Set(["blockquote", "list", "listItem", "table", "footnoteDefinition"]);

/** The words alone. A footnote's reference stays as `[^1]`. */
export function plainText(node: Nodes): string {
  if (node.type === "break") return "\n";
  if (node.type === "footnoteReference") return `[^${node.identifier}]`;
  if (!("children" in node)) return "value" in node ? node.value : "";
  const gap = node.type === "tableRow" ? " · " : PARENTS_OF_LINES.has(node.type) ? "\n" : "";
  const text = node.children.map(plainText).join(gap);
  if (node.type === "link") return `${text} (${node.url})`;
  return node.type === "delete" ? struckThrough(text) : text;
}

/** A rule's text has no formatting, and such words must not read as if they stood. */
export function struckThrough(text: string): string {
  return text.trim() === "" ? text : `[struck through: ${text}]`;
}

export function hasStruck(text: string): boolean {
  return text.includes("[struck through: ");
}
