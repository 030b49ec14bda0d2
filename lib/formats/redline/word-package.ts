import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Document, Element } from "@xmldom/xmldom";
import yauzl from "yauzl";
import { ZipFile } from "yazl";
import { withoutPadding } from "@/lib/formats/office-zip/without-padding";
import { elementsOf, parseXml, serializeXml, WordXml } from "./xml";

const MAX_UNPACKED_BYTES = 200 * 2 ** 20;
/** About 700 pages. The whole part is held as a tree. */
const MAX_PART_BYTES = 16 * 2 ** 20;
const RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships";
const PROPERTIES = /\/(?:core|extended|custom)-?properties$/i;
const PART_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml";

export class TooLargeToEdit extends Error {}

/** A Word file that is being edited. Every part that is not opened keeps its bytes. */
export class WordPackage {
  private readonly opened = new Map<string, Document>();

  private constructor(private readonly parts: Map<string, Buffer>) {}

  static async open(bytes: Uint8Array): Promise<WordPackage> {
    const zip = await yauzl.fromBufferPromise(withoutPadding(Buffer.from(bytes)));
    const parts = new Map<string, Buffer>();
    let size = 0;
    for await (const entry of zip.eachEntry()) {
      if ((size += entry.uncompressedSize) > MAX_UNPACKED_BYTES) throw new TooLargeToEdit();
      if (!entry.fileName.endsWith("/"))
        parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
    }
    return new WordPackage(parts);
  }

  main(): WordXml {
    return new WordXml(this.xml(this.mainPart().name));
  }

  /** A part that the file came with, to be edited. */
  part(kind: "footnotes" | "endnotes"): WordXml | undefined {
    const name = this.related(this.mainPart().name, kind)?.name;
    return name && this.bytesOf(name) ? new WordXml(this.xml(name)) : undefined;
  }

  /** A part that the file came with, only to be read. */
  read(kind: "comments" | "footnotes" | "endnotes" | "styles"): WordXml | undefined {
    const name = this.related(this.mainPart().name, kind)?.name;
    const bytes = name === undefined ? undefined : this.bytesOf(name);
    return bytes && new WordXml(parseXml(bytes));
  }

  /** The addresses that a part links to, by id. */
  links(kind?: "footnotes" | "endnotes"): Map<string, string> {
    const main = this.mainPart().name;
    const name = (kind && this.related(main, kind)?.name) ?? main;
    const bytes = this.bytesOf(relationshipsName(name));
    const links = bytes ? elementsOf(parseXml(bytes).documentElement as Element) : [];
    return new Map(
      links.map((link) => [link.getAttribute("Id") ?? "", link.getAttribute("Target") ?? ""]),
    );
  }

  /** A part to be edited, which is added if there is none. */
  partOrNew(kind: "comments" | "settings"): WordXml {
    const main = this.mainPart();
    const existing = this.related(main.name, kind);
    const name = existing?.name ?? posix.join(posix.dirname(main.name), `${kind}.xml`);
    if (!existing) {
      append(this.relationshipsOf(main.name), "Relationship", {
        Id: `rIdAdded${kind}`,
        Type: main.type.replace(/officeDocument$/, kind),
        Target: `${kind}.xml`,
      });
    }
    const types = this.xml("[Content_Types].xml").documentElement as Element;
    if (
      !elementsOf(types).some(
        (one) => one.getAttribute("PartName")?.toLowerCase() === `/${name.toLowerCase()}`,
      )
    ) {
      append(types, "Override", { PartName: `/${name}`, ContentType: `${PART_TYPE}.${kind}+xml` });
    }
    return new WordXml(this.xml(name, `<w:${kind} xmlns:w="${this.main().root.namespaceURI}"/>`));
  }

  /** The roots of the parts that Word shows under File, Info. */
  properties(): Element[] {
    return elementsOf(this.relationshipsOf(""))
      .filter((link) => PROPERTIES.test(link.getAttribute("Type") ?? ""))
      .flatMap((link) => this.rootIfPresent(targetOf("", link)) ?? []);
  }

  settings(): { root: Element; relationships: () => Element } | undefined {
    const name = this.related(this.mainPart().name, "settings")?.name;
    const root = name === undefined ? undefined : this.rootIfPresent(name);
    return name && root ? { root, relationships: () => this.relationshipsOf(name) } : undefined;
  }

  /** The words on the page, headers and notes included. */
  shownText(): string {
    const { name } = this.mainPart();
    const around = elementsOf(this.relationshipsOf(name))
      .filter((link) =>
        /\/(?:header|footer|footnotes|endnotes)$/.test(link.getAttribute("Type") ?? ""),
      )
      .flatMap((link) => this.bytesOf(targetOf(name, link)) ?? [])
      .map(parseXml);
    return [this.xml(name), ...around].map((part) => part.documentElement?.textContent).join("\n");
  }

  save(): Promise<Buffer> {
    for (const [name, document] of this.opened) this.parts.set(name, serializeXml(document));
    const zip = new ZipFile();
    for (const [name, bytes] of this.parts) zip.addBuffer(bytes, name);
    zip.end();
    return buffer(zip.outputStream);
  }

  private mainPart(): { name: string; type: string } {
    const main = this.related("", "officeDocument");
    if (!main) throw new Error("The file has no main part.");
    return main;
  }

  private related(part: string, kind: string): { name: string; type: string } | undefined {
    const found = elementsOf(this.relationshipsOf(part)).find((one) =>
      one.getAttribute("Type")?.endsWith(`/${kind}`),
    );
    return found && { name: targetOf(part, found), type: found.getAttribute("Type") ?? "" };
  }

  private relationshipsOf(part: string): Element {
    const empty = `<Relationships xmlns="${RELATIONSHIPS}"/>`;
    return this.xml(relationshipsName(part), empty).documentElement as Element;
  }

  private storedName(wanted: string): string {
    return (
      [...this.parts.keys()].find((key) => key.toLowerCase() === wanted.toLowerCase()) ?? wanted
    );
  }

  private bytesOf(name: string): Buffer | undefined {
    const bytes = this.parts.get(this.storedName(name));
    if (bytes && bytes.length > MAX_PART_BYTES) throw new TooLargeToEdit();
    return bytes?.length ? bytes : undefined;
  }

  private rootIfPresent(name: string): Element | undefined {
    return this.bytesOf(name) && (this.xml(name).documentElement as Element);
  }

  private xml(wanted: string, ifAbsent = ""): Document {
    const name = this.storedName(wanted);
    const bytes = this.bytesOf(name) ?? Buffer.from(ifAbsent);
    const document = this.opened.get(name) ?? parseXml(bytes);
    this.opened.set(name, document);
    return document;
  }
}

function relationshipsName(part: string): string {
  return posix.join(posix.dirname(part), "_rels", `${posix.basename(part)}.rels`);
}

function targetOf(part: string, link: Element): string {
  return posix.resolve("/", posix.dirname(part), link.getAttribute("Target") ?? "").slice(1);
}

function append(parent: Element, name: string, attributes: Record<string, string>): void {
  const element = (parent.ownerDocument as Document).createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  parent.appendChild(element);
}
