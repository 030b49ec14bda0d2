import type { Element, ElementContent } from "hast";

export function textIn(node: ElementContent): string {
  if (node.type === "element") return node.children.map(textIn).join("");
  return node.type === "text" ? node.value : "";
}

export function childElements(parent: Element, ...names: string[]): Element[] {
  return parent.children.filter(
    (node): node is Element => node.type === "element" && names.includes(node.tagName),
  );
}

export function attribute({ properties }: Element, name: string): string | undefined {
  const value = properties[name];
  return value === undefined || value === null ? undefined : String(value);
}

export function integerAttribute(element: Element, name: string): number | undefined {
  const value = Number.parseInt(attribute(element, name) ?? "", 10);
  return Number.isSafeInteger(value) ? value : undefined;
}
