// Roughly where a document's words fall, in points from the top left of its first page's text.
import {
  child,
  childrenNamed,
  descendants,
  isOn,
  type MaybeNode,
  valueAt,
} from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import type { Box } from "../../pdf/drawing/geometry";
import { strongest, type Styles } from "../styles";
import { isPlaceToSign } from "./signatures";
import { type Column, linesOf, placeWords, pointsIn, type Words } from "./sketch-lines";

export interface Sheet {
  width: number;
  height: number;
  margins: { left: number; right: number; top: number; bottom: number };
  columns: number;
}

/** Where the paragraph that holds a drawing stands. */
export interface Anchor {
  drawing: XmlNode;
  sheet: Sheet;
  column: Column;
  /** Before and after the space above it. */
  top: number;
  textTop: number;
  bottom: number;
  /** Where the last page that is known to have begun did so. */
  pageTop: number;
  cellTop?: number;
}

interface Frame {
  column?: Column;
  cellTop?: number;
  tableSets: MaybeNode[];
}

const TWENTIETHS_A_LINE = 240;
const CELL_PADDING = 5.4;
/** Keeps what is on one page clear of the next. */
const PAGE_GAP = 2000;

export class Sketch {
  readonly words: Words[] = [];
  readonly anchors: Anchor[] = [];
  readonly placesToSign: Box[] = [];
  private readonly sections: XmlNode[];
  private section = 0;
  private y = 0;
  private pageTop = 0;

  constructor(
    story: MaybeNode,
    private readonly styles: Styles,
    private readonly paragraphDefaults: MaybeNode,
  ) {
    this.sections = descendants(story, "sectPr");
    this.addBlocks(story, { tableSets: [] });
  }

  private addBlocks(container: MaybeNode, frame: Frame): void {
    for (const node of container?.children ?? []) {
      if (node.name === "p") this.addParagraph(node, frame);
      else if (node.name === "tbl") this.addTable(node, frame);
      else this.addBlocks(node, frame);
    }
  }

  private addTable(table: XmlNode, frame: Frame): void {
    const { left, width } = frame.column ?? columnOf(sheetOf(this.sections[this.section]));
    const chain = this.styles.chain(valueAt(table, "tblPr", "tblStyle"));
    const tableSets = chain.map((style) => child(style, "pPr"));
    const grid = childrenNamed(child(table, "tblGrid"), "gridCol").map((one) => pointsIn(one, "w"));
    for (const row of descendants(table, "tr")) {
      const [cellTop, cells] = [this.y, descendants(row, "tc")];
      let bottom = cellTop + (pointsIn(child(row, "trPr", "trHeight"), "val") ?? 0);
      let [x, at] = [left, 0];
      for (const cell of cells) {
        const spanned = grid.slice(at, (at += Number(valueAt(cell, "tcPr", "gridSpan") ?? 1)));
        const across =
          spanned.reduce<number>((sum, one = 0) => sum + one, 0) || width / cells.length;
        this.y = cellTop;
        this.addBlocks(cell, {
          column: { left: x, width: across - CELL_PADDING },
          cellTop,
          tableSets,
        });
        bottom = Math.max(bottom, this.y);
        x += across;
      }
      this.y = bottom;
    }
  }

  private addParagraph(paragraph: XmlNode, { cellTop, tableSets, ...frame }: Frame): void {
    const properties = child(paragraph, "pPr");
    const sets = [...this.styles.paragraphSets(properties), ...tableSets, this.paragraphDefaults];
    const spacing = (name: string): MaybeNode =>
      sets.map((set) => child(set, "spacing")).find((one) => one?.attributes[name]);
    const sheet = sheetOf(this.sections[this.section]);
    const column = frame.column ?? columnOf(sheet);
    if (isOn(strongest(sets, "pageBreakBefore"))) this.turnPage();

    let top = this.y;
    this.y += pointsIn(spacing("before"), "before") ?? 0;
    let textTop = this.y;
    for (const line of linesOf(paragraph, this.styles)) {
      if (line.turnsPage) {
        this.turnPage();
        [top, textTop] = [this.y, this.y];
      }
      const height = lineHeight(line.height, spacing("line"));
      const { words, rows } = placeWords(line, sets, column, this.y, height);
      if (line.pageBeganAt !== undefined) {
        this.pageTop = this.y + Math.floor(line.pageBeganAt * rows) * height;
      }
      if (rows === 1 && isPlaceToSign(line.text)) {
        const [minX, maxX] = [column.left, column.left + column.width];
        this.placesToSign.push({ minX, maxX, minY: this.y, maxY: this.y + height });
      }
      this.y += rows * height;
      for (const some of words) this.words.push(some);
      const place = { sheet, column, top, textTop, bottom: this.y, pageTop: this.pageTop, cellTop };
      for (const drawing of line.drawings) this.anchors.push({ drawing, ...place });
    }
    this.y += pointsIn(spacing("after"), "after") ?? 0;
    if (!child(properties, "sectPr")) return;
    if (valueAt(this.sections[++this.section], "type") !== "continuous") this.turnPage();
  }

  private turnPage(): void {
    this.y += PAGE_GAP;
    this.pageTop = this.y;
  }
}

function lineHeight(natural: number, spacing: MaybeNode): number {
  const { line = TWENTIETHS_A_LINE, lineRule = "auto" } = spacing?.attributes ?? {};
  if (lineRule === "auto") return (natural * Number(line)) / TWENTIETHS_A_LINE || natural;
  const given = pointsIn(spacing, "line") ?? natural;
  return lineRule === "exact" ? given : Math.max(natural, given);
}

/** Its sides are those of the text. Word's own default is US Letter, with margins of an inch. */
function sheetOf(section: MaybeNode): Sheet {
  const margin = (side: string): number => Math.abs(pointsIn(child(section, "pgMar"), side) ?? 72);
  const margins = {
    left: margin("left"),
    right: margin("right"),
    top: margin("top"),
    bottom: margin("bottom"),
  };
  return {
    width: (pointsIn(child(section, "pgSz"), "w") ?? 612) - margins.left - margins.right,
    height: (pointsIn(child(section, "pgSz"), "h") ?? 792) - margins.top - margins.bottom,
    margins,
    columns: Number(child(section, "cols")?.attributes.num) || 1,
  };
}

function columnOf({ width, columns }: Sheet): Column {
  return { left: 0, width: width / columns };
}
