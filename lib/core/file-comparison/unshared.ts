import type { Span } from "@/lib/core/confidentiality/types";
import { missingFigure } from "./missing-figure";
import type { PlacedFigure, ReadRow, Side } from "./side";

export interface Flag extends Span {
  /** Which of its side’s texts it is in. */
  part: number;
  kind: "row" | "figure";
  text: string;
  topic: string;
  /** The other side has this figure, but for another topic or position. */
  moved?: boolean;
  /** The figures of the same kind that the other side has in its place. */
  instead?: string[];
}

/** Of a row’s words, the share that the other side must have in one place. */
const ROW_SHARE = 0.4;
const CELL_SHARE = 0.25;
/** Fewer words than this are a scrap, such as a page’s footer or a cell’s “Yes”. */
const FEWEST_WORDS = 3;

/** The row if the other side lacks it. Otherwise whichever of its cells and figures that lacks. */
export function unsharedIn(
  row: ReadRow,
  own: Side,
  other: Side,
  wanted: { row: boolean; figure: (figure: PlacedFigure) => boolean },
): Flag[] {
  const asked = row.sentences.flatMap((sentence) =>
    sentence.figures
      .filter((figure) => !figure.faint && wanted.figure(figure))
      .map((figure): Flag | null => {
        const missing = missingFigure(figure, sentence, own, other);
        const { from, to, written: text } = figure;
        return (
          missing && {
            kind: "figure",
            part: row.part,
            from,
            to,
            text,
            topic: row.topic,
            ...missing,
          }
        );
      }),
  );
  const figures = asked.filter((flag) => flag !== null);
  if (!wanted.row) return figures;

  const has = (words: string[], share: number): boolean =>
    other.bestSection(words, own.weigh).share >= share;
  if (row.glossWords.some((words) => has(words, ROW_SHARE))) return figures;
  const words = [...new Set(row.cellWords.flat())];
  const withTopic = [...words, ...row.topicWords];
  // A line under a topic is held to no more than a cell is.
  const share = row.cells.length > 1 ? ROW_SHARE : CELL_SHARE;
  const isLacking = row.structured
    ? !has(words, share) || !has(withTopic, share)
    : words.length >= FEWEST_WORDS && !has(words, ROW_SHARE);
  const hasCounterpart = figures.length < asked.length || figures.some((flag) => flag.instead);
  if (isLacking && !hasCounterpart) return [flagSpan(row, row)];

  const cells = row.cells.filter((_cell, at) => {
    const inCell = row.cellWords[at] ?? [];
    return row.cells.length > 1 && inCell.length >= FEWEST_WORDS && !has(inCell, CELL_SHARE);
  });
  const isInCell = ({ from }: Span): boolean =>
    cells.some((cell) => cell.from <= from && from < cell.to);
  return [...cells.map((cell) => flagSpan(row, cell)), ...figures.filter((one) => !isInCell(one))];
}

function flagSpan(row: ReadRow, { from, to }: Span): Flag {
  const text = row.plain
    .slice(from - row.from, to - row.from)
    .replace(/^[\s|]+|[\s|]+$/g, "")
    .replace(/(?:\s*\|)+/g, " ·")
    .replace(/(?:\s|<br>)+/g, " ");
  return { kind: "row", part: row.part, from, to, text, topic: row.topic };
}
