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
    if (!found) return undefined;
    const name = posix
      .resolve("/", posix.dirname(part), found.getAttribute("Target") ?? "")
      .slice(1);
    return { name, type: found.getAttribute("Type") ?? "" };
  }

  private relationshipsOf(part: string): Element {
    const name = posix.join(posix.dirname(part), "_rels", `${posix.basename(part)}.rels`);
    return this.xml(name, `<Relationships xmlns="${RELATIONSHIPS}"/>`).documentElement as Element;
  }

  private xml(wanted: string, ifAbsent = ""): Document {
    const name =
      [...this.parts.keys()].find((key) => key.toLowerCase() === wanted.toLowerCase()) ?? wanted;
    const bytes = this.parts.get(name) ?? Buffer.from(ifAbsent);
    if (bytes.length > MAX_PART_BYTES) throw new TooLargeToEdit();
    const document = this.opened.get(name) ?? parseXml(bytes);
    this.opened.set(name, document);
    return document;
  }
}

function append(parent: Element, name: string, attributes: Record<string, string>): void {
  const element = (parent.ownerDocument as Document).createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  parent.appendChild(element);
}
