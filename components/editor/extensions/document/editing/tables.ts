import type { ChangeSpec, EditorState, TransactionSpec } from "@codemirror/state";
import { blockAt } from "../reading/blocks";
import { type Cell, cellsOf, columnCountOf, rowBeside, tableLinesOf } from "../reading/cells";
import { continuationOf, type LineShape, shapeOf } from "../reading/line-shape";
import { insertion, inTurn, type Step } from "./steps";

type TableEdit = (state: EditorState, row: LineShape, column: number) => TransactionSpec | null;

/** An edit at the cell where the selection starts. It does not apply outside a table. */
function inTable(edit: TableEdit): Step {
  return (state) => {
    const { shape, cell } = blockAt(state, state.selection.main.from);
    return cell ? edit(state, shape, cell.column) : null;
  };
}

export function rowOn(state: EditorState, line: number): LineShape {
  return shapeOf(state, state.doc.line(line));
}

/** Goes to a cell. A short row first gets the cells that it lacks. */
export function goToCell(line: number, column: number, selects = false): Step {
  const fill: Step = (state) => {
    const row = rowOn(state, line);
    const cells = cellsOf(row);
    const last = cells.at(-1);
    if (!last || column < cells.length) return null;
    const insert = (last.isClosed ? "" : " |") + "  |".repeat(column + 1 - cells.length);
    return { changes: { from: last.isClosed ? last.end + 1 : last.end, insert } };
  };
  return inTurn(fill, (state) => {
    const cell = cellsOf(rowOn(state, line))[column];
    return cell ? { selection: { anchor: selects ? cell.from : cell.to, head: cell.to } } : null;
  });
}

/** Tab and Shift-Tab. As in Word, the cell's words are selected, and Tab in the last adds a row. */
export function moveCell(step: 1 | -1): Step {
  return inTable((state, row, column) => {
    const count = columnCountOf(state, row);
    const next = column + step;
    if (next >= 0 && next < Math.max(count, cellsOf(row).length))
      return goToCell(row.line.number, next, true)(state);
    const other = rowBeside(state, row, step);
    if (other) return goToCell(other.line.number, step > 0 ? 0 : count - 1, true)(state);
    return step > 0 ? addRow(1)(state) : null;
  });
}

export function addRow(step: 1 | -1): Step {
  return inTable((state, row) => {
    const { first } = tableLinesOf(state, row);
    const rest = ` |${"  |".repeat(columnCountOf(state, row) - 1)}`;
    const start = `\n${continuationOf(row)}`;
    const { number } = row.line;
    if (number > first || step > 0) {
      const above = step > 0 ? Math.max(number, first + 1) : number - 1;
      return insertion(state, rowOn(state, above).to, `${start}| `, rest);
    }
    // The first row is always the header, so the old one moves below the dashes.
    return inTurn(
      () =>
        insertion(state, rowOn(state, first + 1).to, start + state.sliceDoc(row.inside, row.to)),
      () => ({ changes: { from: row.inside, to: row.to, insert: `| ${rest}` } }),
      goToCell(first, 0),
    )(state);
  });
}

export const deleteRow: Step = inTable((state, row, column) => {
  const { first, last } = tableLinesOf(state, row);
  const { number } = row.line;
  const without = (line: number): ChangeSpec => ({
    from: rowOn(state, line - 1).to,
    to: rowOn(state, line).to,
  });
  if (number > first) {
    const next = number < last ? number : (rowBeside(state, row, -1) ?? row).line.number;
    return inTurn(() => ({ changes: without(number) }), goToCell(next, column))(state);
  }
  const below = rowBeside(state, row, 1);
  if (!below) return deleteTable(state);
  // A header must have exactly as many cells as there are columns.
  const words = cellsOf(below).map(({ from, to }) => state.sliceDoc(from, to));
  const extra = Math.max(0, words.length - cellsOf(row).length);
  const header = Array.from({ length: cellsOf(row).length + extra }, (_, at) => words[at] ?? "");
  const dashes = rowOn(state, first + 1);
  const widened = (cellsOf(dashes).at(-1)?.isClosed ? "" : " |") + " --- |".repeat(extra);
  const changes = [
    { from: row.inside, to: row.to, insert: `| ${header.join(" | ")} |` },
    extra > 0 ? { from: dashes.to, insert: widened } : [],
    without(below.line.number),
  ];
  return inTurn(() => ({ changes }), goToCell(first, column))(state);
});

export function addColumn(step: 1 | -1): Step {
  return inTable((state, row, column) => {
    const at = Math.min(step > 0 ? column + 1 : column, columnCountOf(state, row));
    const changes = everyRow(state, row, (cells, isDashes) => {
      const content = isDashes ? " --- " : "  ";
      const [before, after] = [cells[at - 1], cells[at]];
      if (after) return { from: after.start, insert: `|${content}${after.isOpened ? "" : "| "}` };
      if (!before) return [];
      return { from: before.end, insert: before.isClosed ? `|${content}` : ` |${content}|` };
    });
    return inTurn(() => ({ changes }), goToCell(row.line.number, at))(state);
  });
}

export const deleteColumn: Step = inTable((state, row, column) => {
  const count = columnCountOf(state, row);
  if (count === 1 && column === 0) return deleteTable(state);
  const changes = everyRow(state, row, (cells) => {
    const cell = cells[column];
    const kept = cells.filter((other) => other !== cell);
    const [first, last] = [kept[0], kept.at(-1)];
    if (!cell) return [];
    if (!first || !last)
      return { from: cell.start, to: cell.end, insert: cell.isClosed ? "|  " : "|  |" };
    // What is left needs bars of its own, or a single column would be no table.
    return [
      kept.length === 1 && !first.isOpened ? { from: first.start, insert: "| " } : [],
      { from: cell.isClosed ? cell.start : cell.start + 1, to: cell.end },
      kept.length === 1 && !last.isClosed ? { from: last.end, insert: " |" } : [],
    ];
  });
  const next = Math.max(0, Math.min(column, count - 2));
  return inTurn(() => ({ changes }), goToCell(row.line.number, next))(state);
});

export const deleteTable: Step = inTable((state, row) => {
  const { first, last } = tableLinesOf(state, row);
  const from = rowOn(state, first).inside;
  return { changes: { from, to: rowOn(state, last).to }, selection: { anchor: from } };
});

function everyRow(
  state: EditorState,
  row: LineShape,
  change: (cells: Cell[], isDashes: boolean) => ChangeSpec,
): ChangeSpec[] {
  const { first, last } = tableLinesOf(state, row);
  return Array.from({ length: last - first + 1 }, (_, index) =>
    change(cellsOf(rowOn(state, first + index)), index === 1),
  );
}
