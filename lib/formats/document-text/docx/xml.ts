import { type Attributes, streamXml } from "@/lib/formats/office-zip/stream-xml";

export interface XmlNode {
  /** Without its prefix, so that Strict and Transitional documents read alike. */
  name: string;
  attributes: Attributes;
  children: XmlNode[];
  text: string;
}

/** Parts and properties are optional almost everywhere, so every helper takes a missing node. */
export type MaybeNode = XmlNode | undefined;

export async function parseXml(chunks: AsyncIterable<Buffer>): Promise<MaybeNode> {
  const top: XmlNode = { name: "", attributes: {}, children: [], text: "" };
  const open = [top];
  await streamXml(chunks, {
    open(path, attributes) {
      const node = { name: path.at(-1) ?? "", attributes, children: [], text: "" };
      open.at(-1)?.children.push(node);
      open.push(node);
    },
    text(_path, text) {
      (open.at(-1) ?? top).text += text;
    },
    close() {
      const node = open.pop();
      // Word stores a drawing twice, for new readers and for old ones.
      if (node?.name === "AlternateContent") node.children = chosenAlternative(node);
    },
  });
  return top.children[0];
}

/** A choice that needs an extension may hold only that extension's markup, such as an emoji. */
function chosenAlternative(alternatives: XmlNode): XmlNode[] {
  const choice = child(alternatives, "Choice");
  const fallback = child(alternatives, "Fallback");
  const isKnown = ["t", "drawing"].some((name) => descendants(choice, name).length > 0);
  return (isKnown ? choice : (fallback ?? choice))?.children ?? [];
}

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
