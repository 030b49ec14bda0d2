import type { XmlNode } from "./xml";

/** Parts and properties are optional almost everywhere, so every helper takes a missing node. */
export type MaybeNode = XmlNode | undefined;

export function child(node: MaybeNode, ...path: string[]): MaybeNode {
  return path.reduce((at, name) => at?.children.find((inner) => inner.name === name), node);
}

export function childrenNamed(node: MaybeNode, name: string): XmlNode[] {
  return node?.children.filter((inner) => inner.name === name) ?? [];
}

/** The outermost elements of that name, in document order. */
export function descendants(node: MaybeNode, name: string): XmlNode[] {
  const found: XmlNode[] = [];
  const search = (inner: XmlNode): void => {
    if (inner.name === name) found.push(inner);
    else inner.children.forEach(search);
  };
  node?.children.forEach(search);
  return found;
}

export function textWithin(node: XmlNode): string {
  return node.children.map(textWithin).join("") || node.text;
}

export function valueAt(node: MaybeNode, ...path: string[]): string | undefined {
  return child(node, ...path)?.attributes.val;
}

export function integerAt(node: MaybeNode, ...path: string[]): number | undefined {
  const value = Number.parseInt(valueAt(node, ...path) ?? "", 10);
  return Number.isSafeInteger(value) ? value : undefined;
}

/** A switch such as `<w:vanish/>` is on unless its value says otherwise. */
export function isOn(node: MaybeNode): boolean {
  return node !== undefined && isTrue(node.attributes.val ?? "1");
}

export function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true" || value === "on";
}

export function indexBy(nodes: readonly XmlNode[], attribute: string): Map<string, XmlNode> {
  return new Map(nodes.map((node) => [node.attributes[attribute] ?? "", node]));
}
