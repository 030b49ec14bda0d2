import { child, descendants, type MaybeNode, textWithin } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { type Change, paragraph, type ParagraphLook } from "../converted/elements";

export interface Region {
  change: Change;
  /** Holds the paragraphs that a deletion took out of the text. */
  record: XmlNode;
}

/** The tracked insertions and deletions, by the id that marks their place in the text. */
export function changedRegions(part: MaybeNode): Map<string | undefined, Region> {
  const regions = new Map<string | undefined, Region>();
  for (const region of descendants(part, "changed-region")) {
    const record = child(region, "deletion") ?? child(region, "insertion");
    if (!record) continue;
    const creator = child(record, "change-info", "creator");
    const kind = record.name === "deletion" ? "del" : "ins";
    regions.set(region.attributes.id, {
      record,
      change: { kind, author: creator && textWithin(creator) },
    });
  }
  return regions;
}

interface Paragraph {
  runs: XmlNode[];
  look: ParagraphLook;
}

/** The blocks of a body, a cell or a note, into which deleted paragraphs can be put back. */
export class Flow {
  private readonly blocks: (Paragraph | XmlNode)[] = [];
  private open: Paragraph | undefined;

  beginParagraph(look: ParagraphLook): void {
    this.endParagraph([]);
    this.open = { runs: [], look };
  }

  /** A frame may stand between paragraphs, and then gets one of its own. */
  add(run: XmlNode): void {
    this.open ??= { runs: [], look: {} };
    this.open.runs.push(run);
  }

  addTable(table: XmlNode): void {
    this.endParagraph([]);
    this.blocks.push(table);
  }

  endParagraph(changes: readonly Change[]): void {
    if (this.open) this.blocks.push({ ...this.open, look: { ...this.open.look, changes } });
    this.open = undefined;
  }

  /** The first deleted paragraph is the end of the open one, and the last is the start of its rest. */
  restore({ blocks }: Flow, changes: readonly Change[]): void {
    const own = this.open?.look;
    // What is left of the two is one paragraph, which looks like the first if any of that is left.
    const ownIndex = this.open?.runs.length === 0 ? blocks.length - 1 : 0;
    blocks.forEach((block, at) => {
      if (!("runs" in block)) return this.addTable(block);
      const look = own && at === ownIndex ? own : block.look;
      this.open = { look, runs: [...(this.open?.runs ?? []), ...block.runs] };
      if (!own || at < blocks.length - 1) this.endParagraph(changes);
    });
  }

  finish(): XmlNode[] {
    this.endParagraph([]);
    return this.blocks.map((block) =>
      "runs" in block ? paragraph(block.runs, block.look) : block,
    );
  }
}
