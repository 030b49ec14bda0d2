import { asLines, type Span, textOf, type WordTable } from "../blocks";
import type { RowUnit, TableUnit, Words } from "../layout/units";
import { align } from "./align";
import type { Carrier, Spot } from "./carrier";
import { wordsOf } from "./tokens";

const CELL: Spot = { kind: "cell", lineBreak: "<br>" };
const HEADER_CELL: Spot = { ...CELL, unseen: { bold: false } };

/** A table as it now stands in Word. Rows and cells that were not changed keep their spelling. */
export function carryTable(carrier: Carrier, table: TableUnit, returned: WordTable): string {
  const { source, newline } = carrier;
  const before = table.rows.map(({ cells }) => cells.map(({ letters }) => letters));
  const after = gridOf(returned);
  const width = widthOf(before);
  const columns = align(columnsOf(before), columnsOf(after)).map((origin) => origin?.index);
  const hasSameColumns = columns.length === width && columns.every((index, at) => index === at);

  const shared = columns.flatMap((index, at) => (index === undefined ? [] : [{ index, at }]));
  const rows = align(
    before.map((cells) => ({ words: shared.flatMap(({ index }) => wordsOf(cells[index] ?? [])) })),
    after.map((cells) => ({ words: shared.flatMap(({ at }) => wordsOf(cells[at] ?? [])) })),
  );

  const header = table.rows[0] as RowUnit;
  const [, oldRuler = ""] = source.slice(header.to, table.to).split(/\r?\n/, 2);
  const indent = /^[\s>]*/.exec(oldRuler)?.[0] ?? "";

  function rowText(cells: Span[][], row: RowUnit | undefined, spot: Spot): string {
    const olds = columns.map((index) => (index === undefined ? undefined : row?.cells[index]));
    const edits = olds.map((old, at) => (old ? carrier.edits(old, cells[at] ?? [], spot) : []));
    const isNew = (old: Words | undefined, at: number): boolean =>
      (old?.letters.length ?? 0) === 0 && textOf(cells[at] ?? []).trim() !== "";
    if (row && hasSameColumns && !olds.some(isNew)) return carrier.edited(row, edits.flat());
    const texts = olds.map((old, at) =>
      old ? carrier.edited(old, edits[at] ?? []) : carrier.write(cells[at] ?? [], spot),
    );
    return indent + lineOf(texts);
  }

  const lines = after.map((cells, at) =>
    rowText(cells, table.rows[rows[at]?.index ?? -1], at === 0 ? HEADER_CELL : CELL),
  );
  const rules = oldRuler.match(/:?-+:?/g) ?? [];
  const keepsHeader = hasSameColumns && (rules.length === width || rows[0]?.index === 0);
  const ruler = keepsHeader
    ? oldRuler
    : indent + lineOf(columns.map((index) => rules[index ?? -1] ?? "---"));
  const text = [lines[0], ruler, ...lines.slice(1)].join(newline);
  // Its own line ends may be mixed.
  const written = source.slice(table.from, table.to);
  return text === written.replace(/\r?\n/g, newline) ? written : text;
}

export function writeTable(carrier: Carrier, table: WordTable, indent: string): string {
  const [header = [], ...rows] = gridOf(table).map((cells, at) =>
    cells.map((cell) => carrier.write(cell, at === 0 ? HEADER_CELL : CELL)),
  );
  return [header, header.map(() => "---"), ...rows]
    .map((cells) => indent + lineOf(cells))
    .join(carrier.newline);
}

function gridOf({ rows }: WordTable): Span[][][] {
  const length = widthOf(rows);
  return rows.map((cells) => Array.from({ length }, (_, at) => asLines(cells[at]?.blocks ?? [])));
}

function columnsOf(grid: readonly (readonly Span[])[][]): { words: string[] }[] {
  return Array.from({ length: widthOf(grid) }, (_, at) => ({
    words: grid.flatMap((cells) => wordsOf(cells[at] ?? [])),
  }));
}

function widthOf(rows: readonly unknown[][]): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0);
}

function lineOf(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}
