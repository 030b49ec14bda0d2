// How every Word document that Deskbook writes is set. Lengths are in twentieths of a point.
import {
  BorderStyle,
  type IBaseParagraphStyleOptions,
  type IRunOptions,
  type IStylesOptions,
  Paragraph,
  Tab,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import { xmlSafe } from "./xml";

export const INDENT = 560;
const TEXT_WIDTH = 9000;
const [INK, MUTED, RULE, TINT] = ["1F1E1B", "625E55", "CFCBC2", "F4F2ED"];
const LINE = { style: BorderStyle.SINGLE, size: 4, color: RULE };
const SMALL = { font: "Arial", size: 17, color: MUTED };

function heading(size: number, outlineLevel: number): IBaseParagraphStyleOptions {
  return {
    run: { size, bold: true, color: INK },
    paragraph: { spacing: { before: 280, after: 100 }, keepNext: true, outlineLevel },
  };
}

function style(
  name: string,
  options: IBaseParagraphStyleOptions,
): IBaseParagraphStyleOptions & { id: string } {
  return { id: name.replaceAll(" ", ""), name, basedOn: "Normal", quickFormat: true, ...options };
}

export const HOUSE_STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: "Georgia", size: 21 },
      paragraph: { spacing: { after: 140, line: 264, lineRule: "auto" } },
    },
    title: { run: { size: 44, bold: true, color: INK }, paragraph: { spacing: { after: 160 } } },
    heading1: heading(32, 0),
    heading2: heading(27, 1),
    heading3: heading(23, 2),
    heading4: heading(21, 3),
    heading5: heading(21, 4),
    heading6: heading(21, 5),
    footnoteText: { run: { size: 18 } },
    listParagraph: { paragraph: { spacing: { after: 80 } } },
  },
  paragraphStyles: [
    style("List Continue", { paragraph: { spacing: { after: 80 } } }),
    style("Quote", {
      paragraph: { indent: { left: INDENT }, border: { left: { ...LINE, size: 18, space: 10 } } },
    }),
    style("Code Block", {
      run: { font: "Consolas", size: 17 },
      paragraph: { shading: { fill: TINT }, spacing: { line: 240, lineRule: "auto", after: 140 } },
    }),
    style("Table Text", { run: { size: 19 }, paragraph: { spacing: { after: 40 } } }),
    style("Table Head", {
      basedOn: "TableText",
      run: { bold: true },
      paragraph: { keepNext: true },
    }),
    style("Small Print", { run: SMALL, paragraph: { spacing: { after: 80 } } }),
    style("Part Name", {
      next: "Normal",
      run: { ...SMALL, size: 19, bold: true },
      paragraph: {
        keepNext: true,
        spacing: { before: 440, after: 160 },
        border: { bottom: { ...LINE, space: 4 } },
      },
    }),
    style("Entry Name", {
      run: { bold: true },
      paragraph: { keepNext: true, spacing: { after: 20 } },
    }),
    style("Rule", { run: { size: 8 }, paragraph: { border: { bottom: LINE } } }),
    style("Gap", { run: { size: 8 }, paragraph: { spacing: { after: 60 } } }),
  ],
  characterStyles: [{ id: "InlineCode", name: "Inline Code", run: { font: "Consolas", size: 18 } }],
};

/** As on the screen, no other kind of address can be followed. */
export function canBeFollowed(address: string): boolean {
  return /^(?:https?|mailto):/i.test(address);
}

/** Word wants an element for each line break and tab. */
export function textRuns(text: string, look: IRunOptions): TextRun[] {
  return xmlSafe(text)
    .split("\n")
    .map((line, at) => {
      const children = line.split(/(\t)/).map((part) => (part === "\t" ? new Tab() : part));
      return new TextRun({ ...look, children, break: at > 0 ? 1 : 0 });
    });
}

export interface GridCell {
  /** For setting the widths of the columns. */
  text: string;
  /** Given the style that it is to have. */
  paragraph: (style: string) => Paragraph;
}

/** The first row is a header, which Word repeats on each page. */
export function gridTable(rows: readonly GridCell[][]): Table {
  const columnWidths = widthsOf(rows);
  const sides = ["top", "bottom", "left", "right", "insideHorizontal", "insideVertical"];
  return new Table({
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    columnWidths,
    borders: Object.fromEntries(sides.map((side) => [side, LINE])),
    margins: { top: 60, bottom: 20, left: 100, right: 100 },
    rows: rows.map((cells, index) => {
      const isHeader = index === 0;
      const style = isHeader ? "TableHead" : "TableText";
      const children = columnWidths.map(
        (size, column) =>
          new TableCell({
            width: { size, type: WidthType.DXA },
            shading: isHeader ? { fill: TINT } : undefined,
            children: [cells[column]?.paragraph(style) ?? new Paragraph({ style })],
          }),
      );
      return new TableRow({ tableHeader: isHeader || undefined, children });
    }),
  });
}

/** In characters. A longer word may be broken, and a longer text takes no more room. */
const [LONGEST_WORD, LONGEST_TEXT] = [20, 200];

/** Each column has room for its longest word, and more the more it has to say. */
function widthsOf(rows: readonly GridCell[][]): number[] {
  const needs: number[] = [];
  for (const cells of rows) {
    cells.forEach(({ text }, column) => {
      const word = text.split(/\s/).reduce((most, { length }) => Math.max(most, length), 0);
      const forWord = Math.min(word, LONGEST_WORD) + 4;
      const forText = 2.5 * Math.sqrt(Math.min(text.length, LONGEST_TEXT));
      needs[column] = Math.max(needs[column] ?? 0, forWord, forText);
    });
  }
  const total = needs.reduce((sum, need) => sum + need, 0);
  return needs.map((need) => Math.floor((TEXT_WIDTH * need) / total));
}
