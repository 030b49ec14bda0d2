import path from "node:path";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { type Relationship, relationshipFrom } from "@/lib/formats/office-zip/relationship";
import { unpackEntry } from "@/lib/formats/office-zip/unpack-entry";
import { withoutPadding } from "@/lib/formats/office-zip/without-padding";
import { refusal } from "../refusals";
import { UnreadableDocument } from "../types";
import { childrenNamed, type MaybeNode, parseXml } from "./xml";

/** About 3,000 pages as Word writes them. Pictures are never unpacked, so they do not count. */
const MOST_XML_BYTES = 64 * 2 ** 20;

export interface Part {
  root: MaybeNode;
  relationships: Relationship[];
}

export interface OfficePackage {
  paths: string[];
  /** The part with the empty name is the package itself. */
  read(partName: string): Promise<Part>;
}

export async function openPackage(bytes: Buffer, fileName: string): Promise<OfficePackage> {
  const orDamaged = (error: unknown): never => {
    throw error instanceof UnreadableDocument ? error : refusal("damaged", fileName);
  };
  const { zip, entries } = await listEntries(bytes).catch(orDamaged);
  const byName = new Map(entries.map((entry) => [entry.fileName.toLowerCase(), entry]));
  let xmlBytes = 0;

  async function readXml(partName: string): Promise<MaybeNode> {
    const entry = byName.get(partName);
    if (!entry) return undefined;
    xmlBytes += entry.uncompressedSize;
    if (xmlBytes > MOST_XML_BYTES) throw refusal("tooMuchText", fileName);
    const chunks = unpackEntry(zip, entry, (fault) =>
      refusal(fault === "encrypted" ? "password" : "damaged", fileName),
    );
    return parseXml(chunks).catch(orDamaged);
  }

  return {
    paths: entries.map((entry) => entry.fileName),
    async read(partName) {
      const { dir, base } = path.posix.parse(partName);
      const listing = await readXml(path.posix.join(dir, "_rels", `${base}.rels`));
      const relationships = childrenNamed(listing, "Relationship").map(({ attributes }) =>
        relationshipFrom(attributes, dir),
      );
      return { root: await readXml(partName), relationships };
    },
  };
}

async function listEntries(bytes: Buffer): Promise<{ zip: ZipFile; entries: Entry[] }> {
  const zip = await yauzl.fromBufferPromise(withoutPadding(bytes), { validateEntrySizes: false });
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return { zip, entries };
}
