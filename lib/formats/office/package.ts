import { posix } from "node:path";
import { filesInZip, unpack } from "../zip";
import { childrenNamed, type MaybeNode } from "./find";
import { parseXml, type Taker, TooLarge, type XmlNode } from "./xml";

/** About 3,000 pages as Word writes them. Pictures are never parsed, so they do not count. */
export const MOST_XML_BYTES = 64 * 2 ** 20;

export interface PackedFile {
  path: string;
  size: number;
  encrypted?: boolean;
  chunks(): AsyncIterable<Uint8Array>;
}

/** How one part refers to another part, or to an address outside. */
export interface Relationship {
  id: string;
  /** Such as "worksheet" or "styles". */
  type: string;
  /** As it is written. */
  target: string;
  /** The target's path in the zip, in lower case. */
  partName: string;
  node: XmlNode;
}

export interface Part {
  name: string;
  root: MaybeNode;
  relationships: Relationship[];
  /** The root of the part that lists the relationships. */
  listing: MaybeNode;
}

/** The XML parts of a Word document or a workbook. Throws `TooLarge`, or a plain error for damage. */
export class OfficePackage {
  private readonly byName: Map<string, PackedFile>;
  private xmlBytes = 0;

  constructor(
    readonly files: readonly PackedFile[],
    private readonly mostElements = Infinity,
  ) {
    this.byName = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  }

  static async open(bytes: Uint8Array): Promise<OfficePackage> {
    const entries = await filesInZip(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    const files = entries.map((entry) => ({
      path: entry.filename,
      size: entry.uncompressedSize,
      encrypted: entry.encrypted,
      chunks: () => unpack(entry) as unknown as AsyncIterable<Uint8Array>,
    }));
    return new OfficePackage(files);
  }

  /** The part with the empty name is the package itself. */
  async read(name: string, takes?: Taker): Promise<Part> {
    const links = await this.linksFrom(name);
    return { name, root: await this.parse(name, takes), ...links };
  }

  /** What a part refers to, without reading the part. */
  async linksFrom(name: string): Promise<Pick<Part, "relationships" | "listing">> {
    const listing = await this.parse(listingName(name));
    const relationships = childrenNamed(listing, "Relationship").map((node) => {
      const { Id: id = "", Type: type = "", Target: target = "" } = node.attributes;
      const partName = posix.resolve("/", posix.dirname(name), target).slice(1).toLowerCase();
      return { id, type: posix.basename(type), target, partName, node };
    });
    return { relationships, listing };
  }

  /** Unpacked, in bytes. */
  sizeOf(name: string): number {
    return this.byName.get(name)?.size ?? 0;
  }

  /** A part of an OpenDocument file, which has no relationships. */
  readProse(name: string): Promise<MaybeNode> {
    return this.parse(name, undefined, true);
  }

  private async parse(name: string, takes?: Taker, isProse?: boolean): Promise<MaybeNode> {
    const file = this.byName.get(name);
    if (!file?.size) return undefined;
    this.xmlBytes += file.size;
    if (this.xmlBytes > MOST_XML_BYTES) throw new TooLarge();
    return parseXml(file.chunks(), this.mostElements, takes, isProse);
  }
}

export function listingName(partName: string): string {
  return posix.join(posix.dirname(partName), "_rels", `${posix.basename(partName)}.rels`);
}

export function related(part: Pick<Part, "relationships">, type: string): Relationship | undefined {
  return part.relationships.find((relationship) => relationship.type === type);
}

/** The addresses that a part links to, by id. */
export function linksOf({ relationships }: Pick<Part, "relationships">): Map<string, string> {
  const links = relationships.filter(({ type }) => type === "hyperlink");
  return new Map(links.map(({ id, target }) => [id, target]));
}
