import { joinPassages, type Passage, passage } from "../passage";

/** A cell as it is written, which takes up the columns from its own to `lastColumn`. */
export interface WrittenCell {
  column: number;
  lastColumn?: number;
  text: string;
}

export interface WrittenRow {
  number: number;
  hidden?: boolean;
  /** From left to right. Empty ones are left out. */
  cells: WrittenCell[];
}

/** Nobody counts more bars than this, and a far-off cell must not cost a bar for each column. */
const MOST_EMPTY_CELLS = 20;
const MOST_LOCATIONS = 50_000;

/** A line for each row, as for a table in Word. Its locations are such as `${place}row 12`. */
export function writeRows(rows: readonly WrittenRow[], place: string): Passage {
  const ranks = columnRanks(rows);
  const step = Math.ceil(rows.length / MOST_LOCATIONS);
  const lines = rows.map((row, index) => {
    const line = writeRow(row.cells, ranks);
    const afterGap = row.number > (rows[index - 1]?.number ?? Infinity) + 1;
    const last = rows[Math.min(index + step, rows.length) - 1] ?? row;
    const label = last === row ? `row ${row.number}` : `rows ${row.number} to ${last.number}`;
    const written = passage(
      row.hidden ? `[hidden]${line}[/hidden]` : line,
      index % step === 0 ? place + label : undefined,
    );
    // Empty rows are what parts one table from the next.
    return afterGap ? joinPassages([passage("\n"), written], "") : written;
  });
  return joinPassages(lines, "\n");
}

export function onOneLine(text: string): string {
  return text.replace(/\r\n?|\n/g, "<br>");
}

interface ColumnRanks {
  /** How many columns that hold something lie to the left of this one. */
  before(column: number): number;
}

function columnRanks(rows: readonly WrittenRow[]): ColumnRanks {
  const isUsed: boolean[] = [];
  for (const { cells } of rows) {
    for (const { column } of cells) isUsed[column] = true;
  }
  let total = 0;
  const ranks = Array.from(isUsed, (used) => (used ? total++ : total));
  return { before: (column) => ranks[column] ?? total };
}

function writeRow(cells: readonly WrittenCell[], ranks: ColumnRanks): string {
  let line = "|";
  let next = 0;
  for (const { column, lastColumn = column, text } of cells) {
    const empty = Math.max(ranks.before(column) - next, 0);
    line += empty > MOST_EMPTY_CELLS ? ` [${empty} empty cells] |` : "  |".repeat(empty);
    next = ranks.before(lastColumn + 1);
    const span = next - ranks.before(column);
    const isSpanTold = span > 1 && (cells.length > 1 || empty > 0);
    line += ` ${text.replaceAll("|", "\\|")}${isSpanTold ? ` [spans ${span} columns]` : ""} |`;
  }
  return line;
}
