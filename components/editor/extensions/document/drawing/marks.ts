import type { EditorState, Range } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import { type Block, blockOn, cellBlock } from "../reading/blocks";
import { cellsOf } from "../reading/cells";
import { headingLevelOf, isFootnote, type LineShape, takesCaret } from "../reading/line-shape";
import { type Run, runsOf, type Span } from "../reading/runs";
import { isList } from "../reading/syntax";
import type { Columns } from "./columns";
import { atomWidget, markerWidget, missingCellWidget, RULE_WIDGET } from "./widgets";

export type Ranges = Range<Decoration>[];

const HIDDEN = Decoration.replace({});

export const SPAN_TAGS = { bold: "strong", italic: "em", struck: "s", code: "code", link: "a" };

const line = (attributes: Record<string, string>): Decoration => Decoration.line({ attributes });

const LINES = {
  gap: line({ class: "doc-gap" }),
  marks: line({ class: "doc-marks", "aria-hidden": "true" }),
  note: line({ class: "doc-footnote" }),
  // The page has the first two levels.
  headings: [1, 2, 3, 4, 5, 6].map((level) =>
    line({ class: `doc-heading doc-h${level}`, role: "heading", "aria-level": `${level + 2}` }),
  ),
};

function hide(ranges: Ranges, from: number, to: number): void {
  if (to > from) ranges.push(HIDDEN.range(from, to));
}

/** The line's own style, and what is drawn in place of the marks at either end of it. */
export function drawLine(ranges: Ranges, shape: LineShape): void {
  const { line, kind, marker, from, to } = shape;
  const style = styleOf(shape);
  if (style) ranges.push(style.range(line.from));
  if (kind === "rule") {
    ranges.push(Decoration.replace({ widget: RULE_WIDGET }).range(line.from, line.to));
  } else if (!takesCaret(shape)) {
    hide(ranges, line.from, line.to);
  } else {
    const depth = shape.containers.filter(isList).length - 1;
    const widget = marker && kind !== "row" ? markerWidget(marker, depth) : undefined;
    if (widget) ranges.push(Decoration.replace({ widget }).range(line.from, from));
    else hide(ranges, line.from, from);
    hide(ranges, to, line.to);
  }
}

function styleOf(shape: LineShape): Decoration | undefined {
  const { kind } = shape;
  if (kind === "heading") return LINES.headings[headingLevelOf(shape) - 1];
  if (kind === "gap" || kind === "marks") return LINES[kind];
  return isFootnote(shape) ? LINES.note : undefined;
}

/** Draws the block that a line is part of, and gives its end. */
export function drawBlockOn(ranges: Ranges, state: EditorState, shape: LineShape): number {
  const block = blockOn(state, shape, shape.from);
  drawWords(ranges, state, block);
  return block.to;
}

/** Each cell is its own stretch of the line, bar included, so the text is typed where it is. */
export function drawRow(
  { ranges, cells }: { ranges: Ranges; cells: Ranges },
  state: EditorState,
  row: LineShape,
  columns: Columns,
): void {
  // On the table's own element, a change of width would replace it, and stop an input method.
  const style = `grid-template-columns: ${columns.widths}`;
  ranges.push(line({ class: "doc-row", role: "row", style }).range(row.line.from));
  const role = row.line.from <= (row.leaf?.from ?? 0) ? "columnheader" : "cell";
  const present = cellsOf(row);
  for (const cell of present) {
    const attributes = {
      class: `doc-cell ${columns.alignments[cell.column] ?? ""}`.trim(),
      role,
      "aria-colindex": String(cell.column + 1),
    };
    cells.push(Decoration.mark({ attributes, inclusive: true }).range(cell.start, cell.end));
    hide(ranges, cell.start, cell.from);
    drawWords(ranges, state, cellBlock(row, cell));
  }
  hide(ranges, present.at(-1)?.end ?? row.to, row.to);
  for (let column = present.length; column < columns.alignments.length; column += 1) {
    const widget = missingCellWidget(column);
    ranges.push(Decoration.widget({ widget, side: column + 1 }).range(row.line.to));
  }
}

function drawWords(ranges: Ranges, state: EditorState, block: Block): void {
  const runs = runsOf(state, block);
  const drawn = new Set<Span>();
  let at = block.from;
  for (const run of runs) {
    hide(ranges, at, run.from);
    at = run.to;
    drawAtom(ranges, run);
    for (const span of run.spans) {
      if (drawn.has(span) || !span.range) continue;
      drawn.add(span);
      const [from, to] = [span.range.from + span.open.length, span.range.to - span.close.length];
      const isChipAlone = run.atom && span.kind === "code" && run.from === from && run.to === to;
      if (!isChipAlone) ranges.push(markOf(span).range(from, to));
    }
  }
  hide(ranges, at, block.to);
}

function drawAtom(ranges: Ranges, run: Run): void {
  const { atom, from, to, source } = run;
  if (atom === "escape" || atom === "newline") {
    if (source.startsWith("\\")) hide(ranges, from, from + 1);
  } else if (atom) {
    ranges.push(Decoration.replace({ widget: atomWidget(run) }).range(from, to));
  }
}

function markOf({ kind, address }: Span): Decoration {
  const attributes = address
    ? { role: "link", title: address, "data-address": address }
    : undefined;
  return Decoration.mark({ tagName: SPAN_TAGS[kind], attributes, inclusive: true });
}
