import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Document, Element } from "@xmldom/xmldom";
import yauzl from "yauzl";
import { ZipFile } from "yazl";
import { withoutPadding } from "../office-zip/without-padding";
import { elementsOf, parseXml, serializeXml, WordXml } from "./xml";

const MAX_UNPACKED_BYTES = 200 * 2 ** 20;
/** About 700 pages. The whole part is held as a tree, in the server's own process. */
const MAX_PART_BYTES = 16 * 2 ** 20;
const RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships";
const PROPERTIES = /\/(?:core|extended|custom)-?properties$/i;
const COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml";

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

  /** The comments that the file came with. */
  earlierComments(): WordXml | undefined {
    const name = this.related(this.mainPart().name, "comments")?.name;
    return name && this.bytesOf(name) ? new WordXml(this.xml(name)) : undefined;
  }

  /** The part that holds comments, which is added if there is none. */
  comments(): WordXml {
    const main = this.mainPart();
    const existing = this.related(main.name, "comments");
    const name = existing?.name ?? posix.join(posix.dirname(main.name), "comments.xml");
    if (!existing) {
      const type = main.type.replace(/officeDocument$/, "comments");
      append(this.relationshipsOf(main.name), "Relationship", {
        Id: "rIdDeskbookComments",
        Type: type,
        Target: "comments.xml",
      });
    }
    const types = this.xml("[Content_Types].xml").documentElement as Element;
    if (
      !elementsOf(types).some(
        (one) => one.getAttribute("PartName")?.toLowerCase() === `/${name.toLowerCase()}`,
      )
    ) {
      append(types, "Override", { PartName: `/${name}`, ContentType: COMMENTS_TYPE });
    }
    return new WordXml(this.xml(name, `<w:comments xmlns:w="${this.main().root.namespaceURI}"/>`));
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
    const name = posix.join(posix.dirname(part), "_rels", `${posix.basename(part)}.rels`);
    return this.xml(name, `<Relationships xmlns="${RELATIONSHIPS}"/>`).documentElement as Element;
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

function targetOf(part: string, link: Element): string {
  return posix.resolve("/", posix.dirname(part), link.getAttribute("Target") ?? "").slice(1);
}

function append(parent: Element, name: string, attributes: Record<string, string>): void {
  const element = (parent.ownerDocument as Document).createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  parent.appendChild(element);
}
