import { DOMParser, type Document, type Element, type Node, XMLSerializer } from "@xmldom/xmldom";

const XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
// eslint-disable-next-line no-control-regex -- XML cannot hold these, even escaped.
const NOT_IN_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

export function xmlSafe(text: string): string {
  return text.replace(NOT_IN_XML, "").toWellFormed();
}

export function parseXml(bytes: Uint8Array): Document {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes).replace(/^<\?xml[^>]*>\s*/, "");
  return new DOMParser({
    // The default also turns U+2028 and U+0085 into line feeds, which would alter the text.
    normalizeLineEndings: (source) => source.replace(/\r\n?/g, "\n"),
    onError(level, message) {
      if (level !== "warning") throw new Error(message);
    },
  }).parseFromString(text, "text/xml");
}

export function serializeXml(document: Document): Buffer {
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return Buffer.from(declaration + new XMLSerializer().serializeToString(document));
}

export function elementsOf(parent: Node): Element[] {
  return [...parent.childNodes].filter(
    (node): node is Element => node.nodeType === node.ELEMENT_NODE,
  );
}

export function childNamed(parent: Node | undefined, name: string): Element | undefined {
  return parent && elementsOf(parent).find(({ localName }) => localName === name);
}

export function parentOf(node: Node): Element {
  return node.parentNode as Element;
}

/** From the nearest outwards. */
export function ancestorsOf(node: Node): Element[] {
  return node.parentNode ? [parentOf(node), ...ancestorsOf(node.parentNode)] : [];
}

export function insertAfter(node: Node, anchor: Node): void {
  parentOf(anchor).insertBefore(node, anchor.nextSibling);
}

/** Makes elements in a part's own namespace, which differs between Word's two dialects. */
export class WordXml {
  readonly root: Element;

  constructor(readonly document: Document) {
    this.root = document.documentElement as Element;
  }

  create(name: string, attributes: Record<string, string> = {}, children: Node[] = []): Element {
    const element = this.document.createElementNS(
      this.root.namespaceURI,
      `${this.root.prefix ?? "w"}:${name}`,
    );
    for (const [key, value] of Object.entries(attributes)) this.set(element, key, value);
    for (const child of children) element.appendChild(child);
    return element;
  }

  text(name: string, text: string): Element {
    const element = this.create(name, {}, [this.document.createTextNode(xmlSafe(text))]);
    element.setAttributeNS(XML_NAMESPACE, "xml:space", "preserve");
    return element;
  }

  get(element: Element, name: string): string | null {
    return element.getAttributeNS(this.root.namespaceURI, name);
  }

  set(element: Element, name: string, value: string): void {
    element.setAttributeNS(
      this.root.namespaceURI,
      `${this.root.prefix ?? "w"}:${name}`,
      xmlSafe(value),
    );
  }

  highestId(): number {
    const ids = [...this.document.getElementsByTagName("*")].map((element) =>
      // A content control's id is random, and in another sequence.
      element.localName === "id" ? 0 : Number(this.get(element, "id")) || 0,
    );
    return ids.reduce((highest, id) => Math.max(highest, id), 0);
  }
}
