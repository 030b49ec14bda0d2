import { fillNumberFields } from "@/lib/formats/document-text/docx/fill-number-fields";
import { shaded, tableGround } from "@/lib/formats/document-text/docx/ground";
import { hasMark, marksRecordedIn } from "@/lib/formats/document-text/docx/marks";
import { readInline } from "@/lib/formats/document-text/docx/read-inline";
import { beginTextBox, type Scope } from "@/lib/formats/document-text/docx/story";
import type { Styles } from "@/lib/formats/document-text/docx/styles";
import { mapContent } from "@/lib/formats/document-text/docx/write-blocks";
import { child, integerAt, type MaybeNode, valueAt } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import {
  paragraphsIn,
  type ParagraphStyle,
  textOf,
  type WordBlock,
  type WordCell,
  type WordParagraph,
  type WordTable,
} from "../blocks";
import { type Gathering, readSpans } from "./read-spans";

const STYLES: [ParagraphStyle, RegExp][] = [
  ["title", /^Title$/i],
  ["quote", /^(?:Quote|Intense Quote|Block Text|Quotations|Block Quotation)$/i],
  ["code", /^(?:Code Block|HTML Preformatted|Source Code|Preformatted Text)$/i],
  ["continued", /^List Continue(?: \d)?$/i],
];
const DEEPEST_HEADING = 6;
const MOST_COLUMNS = 63;

/** The paragraphs and tables in a body, a cell or a note. Empty paragraphs are among them. */
export function readBlocks(container: MaybeNode, outer: Scope, gathering: Gathering): WordBlock[] {
  const blocks: WordBlock[] = [];
  /** A paragraph whose break is deleted, and which the next one joins. */
  let unended: WordParagraph | undefined;

  mapContent(container, ["p", "tbl", "altChunk"], outer, (node, scope) => {
    if (node.name === "altChunk") return scope.story.findings.add("unconverted");
    if (node.name === "tbl") {
      unended = undefined;
      const { table, removed } = readTable(node, scope, gathering);
      if (table.rows.length > 0) blocks.push(table);
      // It has no words, but it holds the places of comments on what was removed.
      const spans = paragraphsIn(removed).flatMap((paragraph) => paragraph.spans);
      const places = spans.filter(({ text }) => text === "");
      if (places.length > 0) blocks.push({ type: "paragraph", style: "body", spans: places });
      return;
    }
    const { paragraph, boxes, hasBreak } = readParagraph(node, scope, gathering);
    if (unended && textOf(unended.spans).trim() !== "") {
      unended.spans = unended.spans.concat(paragraph.spans);
    } else if (unended) {
      Object.assign(unended, paragraph, { spans: unended.spans.concat(paragraph.spans) });
    } else blocks.push(paragraph);
    unended = hasBreak ? undefined : (unended ?? paragraph);
    for (const box of boxes) blocks.push(box);
  });
  return blocks;
}

function readParagraph(
  node: XmlNode,
  scope: Scope,
  gathering: Gathering,
): { paragraph: WordParagraph; boxes: WordBlock[]; hasBreak: boolean } {
  const { story } = scope;
  const properties = child(node, "pPr");
  const { pieces, textBoxes } = readInline(node, scope);
  const hasBreak = !hasMark(marksRecordedIn(child(properties, "rPr"), scope.marks), "deleted");
  const hasText = pieces.some(
    ({ text, marks, source }) =>
      text.trim() !== "" && !hasMark(marks, "deleted") && source?.node.name !== "commentReference",
  );
  // Word gives no number to a paragraph that holds only a section break.
  const place =
    !hasText && child(properties, "sectPr") ? undefined : story.lists.placeOf(properties);
  const counted = story.accepted.next(place, { text: hasText, break: hasBreak });

  for (const kind of ["inserted", "deleted", "hidden"] as const) {
    if (pieces.some(({ marks }) => hasMark(marks, kind))) story.findings.add(kind);
  }
  const filled = fillNumberFields(pieces, properties, story).map((piece, at) =>
    pieces[at]?.numberField ? { ...piece, text: piece.text.replace(/ \[formerly .*/, "") } : piece,
  );
  const paragraph: WordParagraph = {
    type: "paragraph",
    ...styleOf(properties, story.styles),
    number: counted?.text ? { text: counted.text, depth: counted.depth } : undefined,
    spans: readSpans(filled, story, gathering),
  };
  const boxes = textBoxes.flatMap(({ content, marks }) =>
    readBlocks(content, beginTextBox(scope, marks), gathering),
  );
  return { paragraph, boxes, hasBreak };
}

function styleOf(properties: MaybeNode, styles: Styles): Pick<WordParagraph, "style" | "level"> {
  const names = styles.ofParagraph(properties).map((style) => valueAt(style, "name") ?? "");
  const [named] = STYLES.find(([, pattern]) => pattern.test(names[0] ?? "")) ?? [];
  if (named) return { style: named };
  // Word knows its own heading styles by name, so a file need not give them a level.
  const byName = /^heading (\d)$/i.exec(names[0] ?? "")?.[1];
  const level = byName ? Number(byName) : (styles.headingDepth(properties) ?? -1) + 1;
  return level > 0
    ? { style: "heading", level: Math.min(level, DEEPEST_HEADING) }
    : { style: "body" };
}

/** `removed` is what its deleted rows and cells held. */
function readTable(
  table: XmlNode,
  outer: Scope,
  gathering: Gathering,
): { table: WordTable; removed: WordBlock[] } {
  const removed: WordBlock[] = [];
  const ground = tableGround(outer.ground, table, outer.story.styles);
  const rows = mapContent(table, ["tr"], { ...outer, ground }, (row, scope): WordCell[] => {
    const marks = marksRecordedIn(child(row, "trPr"), scope.marks);
    const inRow = {
      ...scope,
      marks,
      ground: shaded(ground, [child(row, "tblPrEx")]),
      inCell: true,
    };
    const cells = mapContent(row, ["tc"], inRow, (cell, within) =>
      readCell(cell, within, gathering, removed),
    );
    if (hasMark(marks, "deleted")) return [];
    return [...emptyCells(integerAt(row, "trPr", "gridBefore") ?? 0), ...cells.flat()];
  });
  return { table: { type: "table", rows: rows.filter((cells) => cells.length > 0) }, removed };
}

/** One cell for each column that it covers. */
function readCell(
  cell: XmlNode,
  scope: Scope,
  gathering: Gathering,
  removed: WordBlock[],
): WordCell[] {
  const properties = child(cell, "tcPr");
  const marks = marksRecordedIn(properties, scope.marks);
  const ground = shaded(scope.ground, [properties]);
  scope.story.accepted.interrupt();
  const blocks = readBlocks(cell, { ...scope, marks, ground }, gathering);
  scope.story.accepted.interrupt();
  if (hasMark(marks, "deleted")) {
    for (const block of blocks) removed.push(block);
    return [];
  }

  const continues = (name: string): boolean =>
    child(properties, name) !== undefined && valueAt(properties, name) !== "restart";
  const first: WordCell = { blocks };
  if (continues("vMerge")) first.mergedWith = "above";
  else if (continues("hMerge")) first.mergedWith = "left";
  return [first, ...emptyCells((integerAt(properties, "gridSpan") ?? 1) - 1, "left")];
}

function emptyCells(count: number, mergedWith?: "left"): WordCell[] {
  return Array.from({ length: Math.min(count, MOST_COLUMNS) }, () => ({ blocks: [], mergedWith }));
}
