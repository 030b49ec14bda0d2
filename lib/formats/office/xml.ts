import { SaxesParser } from "saxes";
import { decoderFor } from "../plain-text/utf8";

type Attributes = Partial<Record<string, string>>;

const DEEPEST_ELEMENT = 96;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const ESCAPES: Partial<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
// eslint-disable-next-line no-control-regex -- XML cannot hold these, even escaped.
const NOT_IN_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

/**
 * An element of an Office file, where none holds both text and other elements. A standard DOM would
 * take four times the memory, which a long contract cannot spare.
 */
export class XmlNode {
  /** Without its prefix, so that Strict and Transitional documents read alike. */
  readonly name: string;
  parent: XmlNode | undefined;
  children: XmlNode[] = [];
  text = "";

  /** The names of the tag and of the attributes are given as they are written, with any prefix. */
  constructor(
    readonly tag: string,
    readonly written: Record<string, string> = {},
  ) {
    this.name = withoutPrefix(tag);
  }

  /** By their names without a prefix. */
  get attributes(): Attributes {
    const plain: Attributes = {};
    for (const key in this.written) plain[withoutPrefix(key)] = this.written[key];
    return plain;
  }

  /** Moves the nodes here, to stand from this index on. */
  insert(index: number, nodes: XmlNode[]): this {
    const following = this.children.slice(index).find((node) => !nodes.includes(node));
    for (const node of nodes) node.remove().parent = this;
    const at = following ? this.children.indexOf(following) : this.children.length;
    this.children.splice(at, 0, ...nodes);
    return this;
  }

  append(...nodes: XmlNode[]): this {
    return this.insert(this.children.length, nodes);
  }

  before(...nodes: XmlNode[]): this {
    this.parent?.insert(this.parent.children.indexOf(this), nodes);
    return this;
  }

  after(...nodes: XmlNode[]): this {
    this.parent?.insert(this.parent.children.indexOf(this) + 1, nodes);
    return this;
  }

  remove(): this {
    this.parent?.children.splice(this.parent.children.lastIndexOf(this), 1);
    this.parent = undefined;
    return this;
  }

  clone(): XmlNode {
    const copy = new XmlNode(this.tag, { ...this.written });
    copy.text = this.text;
    return copy.append(...this.children.map((inner) => inner.clone()));
  }

  /** Every element within it, in document order. */
  all(found: XmlNode[] = []): XmlNode[] {
    for (const inner of this.children) {
      found.push(inner);
      inner.all(found);
    }
    return found;
  }

  toString(): string {
    const attributes = Object.entries(this.written)
      .map(([key, value]) => ` ${key}="${escaped(value, /[&<>"\t\n\r]/g)}"`)
      .join("");
    const content = this.children.join("") || escaped(this.text, /[&<>\r]/g);
    return `<${this.tag}${attributes}${content ? `>${content}</${this.tag}>` : "/>"}`;
  }
}

export class TooLarge extends Error {}

/** Sees each element as it closes. One that it takes is left out of the tree. */
export type Taker = (node: XmlNode) => boolean;

/**
 * Entities that a DTD defines are never expanded. `mostHeld` bounds the elements in the tree. Where
 * text and elements are mixed, as in OpenDocument, `isProse` makes each text a node named "#text".
 */
export async function parseXml(
  chunks: AsyncIterable<Uint8Array>,
  mostHeld: number,
  takes?: Taker,
  isProse = false,
): Promise<XmlNode | undefined> {
  const top = new XmlNode("");
  let [open, depth, held] = [top, 0, 0];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > DEEPEST_ELEMENT) throw new Error("The XML is too deep.");
    if (++held > mostHeld) throw new TooLarge();
    const node = new XmlNode(name, { ...attributes });
    node.parent = open;
    open.children.push(node);
    open = node;
  });
  const addText = (text: string): void => {
    const holder = isProse && open !== top ? new XmlNode("#text") : open;
    if (holder !== open) open.children.push(holder);
    holder.text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    const closed = open;
    [open, depth] = [closed.parent ?? top, depth - 1];
    // An array that has been pushed to keeps room for sixteen more.
    if (closed.children.length > 0) closed.children = closed.children.slice();
    if (takes?.(closed)) held -= closed.remove().all().length + 1;
  });

  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk, { fatal: true });
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.close();
  return top.children[0]?.remove();
}

export function serializeXml(root: XmlNode): string {
  return DECLARATION + root.toString();
}

export function xmlSafe(text: string): string {
  return text.replace(NOT_IN_XML, "").toWellFormed();
}

function escaped(text: string, special: RegExp): string {
  return xmlSafe(text).replace(special, (sign) => ESCAPES[sign] ?? `&#${sign.charCodeAt(0)};`);
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
