import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { listingName, OfficePackage, type Part, related } from "../office/package";
import { serializeXml, TooLarge, XmlNode } from "../office/xml";
import { zipBytes } from "../zip";

const MAX_UNPACKED_BYTES = 200 * 2 ** 20;
const RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships";
const PART_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml";

type PresentPart = Part & { root: XmlNode };

/** A Word file that is being edited. Every part that is not marked as changed keeps its bytes. */
export class WordPackage {
  private readonly parts = new Map<string, Part>();
  private readonly changed = new Map<string, XmlNode>();
  private readonly namespace: string;

  private constructor(
    private readonly office: OfficePackage,
    readonly top: Part,
    readonly main: PresentPart,
  ) {
    // It differs between Word's two dialects.
    const { tag, written } = main.root;
    this.namespace = written[tag.includes(":") ? `xmlns:${tag.split(":")[0]}` : "xmlns"] ?? "";
    this.editText(main);
  }

  static async open(bytes: Uint8Array): Promise<WordPackage> {
    const office = await OfficePackage.open(bytes);
    const size = office.files.reduce((total, file) => total + file.size, 0);
    if (size > MAX_UNPACKED_BYTES) throw new TooLarge();
    const top = await office.read("");
    const main = await office.read(related(top, "officeDocument")?.partName ?? "");
    if (!main.root) throw new Error("The file has no main part.");
    return new WordPackage(office, top, { ...main, root: main.root });
  }

  /** The parts of these types that the main part, or another, refers to. */
  async read(types: RegExp, from: Part = this.main): Promise<PresentPart[]> {
    const parts: Part[] = [];
    for (const { type, partName } of from.relationships) {
      if (types.test(type)) parts.push(await this.part(partName));
    }
    return parts.filter((part): part is PresentPart => part.root !== undefined);
  }

  /** Marks a part as changed. */
  edit(name: string, root: XmlNode): XmlNode {
    this.changed.set(name, root);
    return root;
  }

  /** The same for a part that may get new elements, which all have the prefix "w". */
  editText({ name, root }: PresentPart): XmlNode {
    root.written["xmlns:w"] ??= this.namespace;
    return this.edit(name, root);
  }

  /** The root of a part to be edited, which is added if there is none. */
  async editOrAdd(kind: "comments" | "settings"): Promise<XmlNode> {
    const existing = related(this.main, kind);
    const name = existing?.partName ?? posix.join(posix.dirname(this.main.name), `${kind}.xml`);
    if (!existing) {
      const mainType = related(this.top, "officeDocument")?.node.attributes.Type ?? "";
      this.main.listing ??= new XmlNode("Relationships", { xmlns: RELATIONSHIPS });
      addItem(this.edit(listingName(this.main.name), this.main.listing), "Relationship", {
        Id: `rIdAdded${kind}`,
        Type: mainType.replace(/officeDocument$/, kind),
        Target: `${kind}.xml`,
      });
    }
    const types = await this.part("[content_types].xml");
    if (!types.root) throw new Error("The file lists no content types.");
    const listed = types.root.children.map(({ attributes }) => attributes.PartName?.toLowerCase());
    if (!listed.includes(`/${name}`)) {
      addItem(this.edit(types.name, types.root), "Override", {
        PartName: `/${name}`,
        ContentType: `${PART_TYPE}.${kind}+xml`,
      });
    }
    const part = await this.part(name);
    return this.editText({ ...part, root: part.root ?? new XmlNode(`w:${kind}`) });
  }

  async save(): Promise<Buffer> {
    const files = new Map<string, [path: string, content: string | Buffer]>();
    for (const { path, chunks } of this.office.files) {
      const name = path.toLowerCase();
      files.set(name, [path, this.changed.has(name) ? "" : await buffer(chunks())]);
    }
    for (const [name, root] of this.changed) {
      files.set(name, [files.get(name)?.[0] ?? name, serializeXml(root)]);
    }
    return zipBytes(files.values());
  }

  private async part(name: string): Promise<Part> {
    const part = this.parts.get(name) ?? (await this.office.read(name));
    this.parts.set(name, part);
    return part;
  }
}

/** The item gets the prefix of its list, if that has one. */
function addItem(list: XmlNode, name: string, attributes: Record<string, string>): void {
  list.append(new XmlNode(list.tag.replace(list.name, name), attributes));
}
