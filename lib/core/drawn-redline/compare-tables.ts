import type { AlignType } from "mdast";
import type { Effort } from "@/lib/core/merge/effort";
import type { Grid } from "./blocks";
import { type ComparedWords, compareWords, isMarked } from "./compare-words";
import { type Pair, pairUp } from "./pair-up";

export type Status = "same" | "changed" | "added" | "removed";

export interface DrawnColumn {
  status: Status;
  alignment: AlignType;
}

export interface DrawnRow {
  status: Status;
  cells: ComparedWords[];
}

export interface DrawnTable {
  columns: DrawnColumn[];
  head: DrawnRow;
  rows: DrawnRow[];
}

type Row = Grid["rows"][number];

export function statusOf({ before, after }: Pair<unknown>, isChanged: boolean): Status {
  if (before === undefined) return "added";
  if (after === undefined) return "removed";
  return isChanged ? "changed" : "same";
}

/** Columns are paired first, and then rows by what they say in the columns that stayed. */
export function compareTables(
  before: Grid | undefined,
  after: Grid | undefined,
  effort: Effort,
): { table: DrawnTable; notes: string[]; respelt: boolean } {
  const columns = pairColumns(before, after, effort);
  const kept = columns.filter((pair) => pair.before && pair.after);
  const keepsColumns = kept.length === columns.length;
  let respelt = false;

  function compareRow(pair: Pair<Row>): DrawnRow {
    const cells = columns.map((column) =>
      compareWords(
        column.before && pair.before?.cells[column.before.index],
        column.after && pair.after?.cells[column.after.index],
        effort,
      ),
    );
    const status = statusOf(pair, cells.some(isMarked));
    respelt ||= cells.some((cell) => cell.respelt);
    respelt ||= keepsColumns && status === "same" && pair.before?.source !== pair.after?.source;
    return { status, cells };
  }

  const keyed = (grid: Grid | undefined, side: "before" | "after"): (Row & { key: string })[] =>
    (grid?.rows.slice(1) ?? []).map((row) => ({
      ...row,
      key: kept.map((column) => row.cells[column[side]?.index ?? 0]?.text).join("\n"),
    }));
  const bodies = [keyed(before, "before"), keyed(after, "after")] as const;
  const table = {
    columns: columns.map((pair) => ({
      status: statusOf(pair, false),
      alignment: (pair.after ?? pair.before).alignment,
    })),
    head: compareRow({ before: before?.rows[0], after: after?.rows[0] } as Pair<Row>),
    rows: pairUp(...bodies, { keyOf: ({ key }) => key }, effort).map(compareRow),
  };

  const notes = kept.flatMap(({ before: was, after: now }) =>
    !now || was?.alignment === now.alignment
      ? []
      : `Column ${now.index + 1} is now ${now.alignment ? ALIGNED[now.alignment] : "not aligned"}.`,
  );
  respelt ||= keepsColumns && notes.length === 0 && before?.divider !== after?.divider;
  return { table, notes, respelt };
}

const ALIGNED = { left: "aligned left", center: "centred", right: "aligned right" };

interface Column {
  index: number;
  alignment: AlignType;
  /** From its heading down. */
  texts: string[];
}

function pairColumns(
  before: Grid | undefined,
  after: Grid | undefined,
  effort: Effort,
): Pair<Column>[] {
  const pairing = {
    keyOf: ({ texts }: Column) => texts[0] ?? "",
    textOf: ({ texts }: Column) => texts.join(" "),
  };
  return pairUp(columnsOf(before), columnsOf(after), pairing, effort);
}

function columnsOf(grid: Grid | undefined): Column[] {
  return (grid?.rows[0]?.cells ?? []).map((_, index) => ({
    index,
    alignment: grid?.alignments[index] ?? null,
    texts: grid?.rows.map(({ cells }) => cells[index]?.text ?? "") ?? [],
  }));
}
