import { XmlNode } from "../office/xml";

/** A new element in Word's namespace. */
export function element(
  name: string,
  attributes: Record<string, string> = {},
  children: XmlNode[] = [],
): XmlNode {
  const written = Object.entries(attributes).map(([key, value]) => [`w:${key}`, value]);
  return new XmlNode(`w:${name}`, Object.fromEntries(written)).append(...children);
}

export function textElement(name: string, text: string): XmlNode {
  return Object.assign(new XmlNode(`w:${name}`, { "xml:space": "preserve" }), { text });
}

/** Gives a copy of a tracked change an id of its own. */
export function renumber({ written }: XmlNode, id: string): void {
  written[Object.keys(written).find((key) => key.endsWith(":id")) ?? "w:id"] = id;
}

/** For a node that is known not to be the root. */
export function parentOf(node: XmlNode): XmlNode {
  return node.parent as XmlNode;
}

/** From the nearest outwards. */
export function ancestorsOf({ parent }: XmlNode): XmlNode[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
