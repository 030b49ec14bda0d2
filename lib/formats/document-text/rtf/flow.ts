import type { XmlNode } from "@/lib/formats/office/xml";
import { cell, type CellLook, element, paragraph, type ParagraphLook } from "../converted/elements";
import type { Formatting } from "./formatting";
import type { Control } from "./groups";

/** The body, or a table that is being filled. `blocks` are those of its open cell. */
interface Layer {
  blocks: XmlNode[];
  cells: XmlNode[][];
  rows: XmlNode[];
}

const DEEPEST_TABLE = 20;

/** RTF has no element for a table, only marks that end a cell or a row. This builds the tables. */
export class Flow {
  runs: XmlNode[] = [];
  /** The paragraph's number as it was last drawn, for a list that the file does not define. */
  drawnNumber: XmlNode | undefined;
  needsDrawnNumber = false;
  formerly: ParagraphLook | undefined;
  /** Those of the row that was last described, which may be before or after its text. */
  cellLooks: CellLook[] = [];
  private cellSettings: Partial<Record<string, number>> = {};
  private readonly body: Layer = { blocks: [], cells: [], rows: [] };
  private readonly tables: Layer[] = [];

  /** `depth` counts the tables that it is in. */
  endParagraph(look: ParagraphLook, depth: number): void {
    const runs = [!look.list && this.drawnNumber, ...this.runs];
    this.layerAt(depth).blocks.push(paragraph(runs, { ...look, formerly: this.formerly }));
    this.runs = [];
    this.drawnNumber = undefined;
    this.formerly = undefined;
  }

  endCell(depth: number): void {
    const table = this.layerAt(depth);
    table.cells.push(table.blocks);
    table.blocks = [];
  }

  endRow(depth: number): void {
    const table = this.layerAt(depth);
    const cells = table.cells.map((blocks, at) => cell(blocks, this.cellLooks[at] ?? {}));
    table.rows.push(element("tr", {}, cells));
    table.cells = [];
  }

  describeRow({ word, value = 1 }: Control, formatting: Formatting): void {
    if (word === "trowd") this.cellLooks = [];
    if (word.startsWith("cl")) this.cellSettings[word] = value;
    if (word !== "cellx") return;
    const { clcbpat, clcfpat, clshdng, clvmrg, clmrg } = this.cellSettings;
    const mergedWith = clvmrg ? "above" : clmrg ? "left" : undefined;
    this.cellLooks.push({ mergedWith, shading: formatting.shading(clcbpat, clcfpat, clshdng) });
    this.cellSettings = {};
  }

  finish(): XmlNode[] {
    return this.layerAt(0).blocks;
  }

  /** Closes any table that is deeper. */
  private layerAt(wanted: number): Layer {
    const depth = Math.min(Math.max(wanted, 0), DEEPEST_TABLE);
    while (this.tables.length < depth) this.tables.push({ blocks: [], cells: [], rows: [] });
    for (
      let last = this.tables.at(-1);
      last && this.tables.length > depth;
      last = this.tables.at(-1)
    ) {
      if (last.cells.length > 0) this.endRow(this.tables.length);
      this.tables.pop();
      const outer = this.tables.at(-1) ?? this.body;
      outer.blocks.push(element("tbl", {}, last.rows), element("div", {}, last.blocks));
    }
    return this.tables.at(-1) ?? this.body;
  }
}
