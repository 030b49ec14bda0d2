import type { Element, ElementContent, Nodes, Properties, Text } from "hast";

export function element(
  tagName: string,
  children: ElementContent[],
  properties: Properties = {},
): Element {
  return { type: "element", tagName, properties, children };
}

export function text(value: string): Text {
  return { type: "text", value };
}

export function isTag(node: Nodes, ...tagNames: string[]): boolean {
  return node.type === "element" && tagNames.includes(node.tagName);
}

export function hasClass({ properties }: Element, ...names: string[]): boolean {
  const classes = Array.isArray(properties.className) ? properties.className : [];
  return names.some((name) => classes.includes(name));
}

/** The last value that the element's own `style` gives a property, or "". Keywords are in lower case. */
export function styleOf({ properties }: Element, property: string): string {
  const declarations = String(properties.style ?? "").split(";");
  const found = declarations
    .map((declaration) => declaration.split(":").map((part) => part.trim()))
    .findLast(([name]) => name?.toLowerCase() === property);
  const value = found?.[1] ?? "";
  return /^["']/.test(value) ? value : value.toLowerCase();
}

export function textOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  return "children" in node ? node.children.map(textOf).join("") : "";
}

export function isEmpty(node: Nodes): boolean {
  return textOf(node).trim() === "";
}
