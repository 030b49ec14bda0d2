import type { ChangeSpec } from "@codemirror/state";
import { blockAt } from "../reading/blocks";
import { cellsOf, columnCountOf, tableLinesOf } from "../reading/cells";
import { continuationOf, type LineShape } from "../reading/line-shape";
import { insertion, inTurn, type Step } from "./steps";
import { addColumn, goToCell, rowOn } from "./tables";

/** Writes rows of cells over those from the caret to the right and down. The table grows to fit. */
export function pasteCells(rows: string[][]): Step {
  return (state) => {
    const { shape, cell } = blockAt(state, state.selection.main.from);
    const { first, last } = tableLinesOf(state, shape);
    const count = columnCountOf(state, shape);
    const column = cell?.column ?? 0;
    const [top = []] = rows;
    // Rows that were copied from the middle of this column on go back into their own columns.
    const isAligned = rows.length > 1 && top.length === count && top.findIndex(Boolean) === column;
    const left = isAligned ? 0 : column;

    const { number } = shape.line;
    const placed = rows.map((words, index) => {
      const skipped = isAligned && index === 0 ? column : 0;
      const line = number + index + (number === first && index > 0 ? 1 : 0);
      return { line, column: left + skipped, words: words.slice(skipped) };
    });
    const width = Math.max(count, ...rows.map((words) => left + words.length));
    const end = placed.at(-1);
    if (!end) return null;

    const widen = inTurn(goToCell(first, count - 1), addColumn(1));
    const lengthen: Step = (current) => {
      const row = `\n${continuationOf(shape)}|${"  |".repeat(width)}`;
      return insertion(current, rowOn(current, last).to, row.repeat(Math.max(0, end.line - last)));
    };
    const fill: Step = (current) => ({
      changes: placed.map(({ line, column, words }) => over(rowOn(current, line), column, words)),
    });
    return inTurn(
      ...Array<Step>(width - count).fill(widen),
      lengthen,
      fill,
      goToCell(end.line, end.column + end.words.length - 1),
    )(state);
  };
}

function over(row: LineShape, column: number, words: string[]): ChangeSpec {
  const cells = cellsOf(row);
  const last = cells[column + words.length - 1] ?? cells.at(-1);
  const to = last?.end ?? row.to;
  const lacking = "|  ".repeat(Math.max(0, column - cells.length));
  const insert = lacking + words.map((text) => `| ${text} `).join("") + (last?.isClosed ? "" : "|");
  return { from: cells[column]?.start ?? to, to, insert };
}
