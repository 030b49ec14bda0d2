import type { EditorState } from "@codemirror/state";
import { contentEnd } from "../../lines";
import { cellsOf, tableLinesOf } from "../reading/cells";
import type { LineShape } from "../reading/line-shape";

export interface Columns {
  /** A class for each. */
  alignments: string[];
  /** As a grid's template. */
  widths: string;
}

/** Rows are drawn only while in view, so the widths cannot be left to the browser. */
export const LINES_SAMPLED = 16;

/** Few and far apart, so that a column seldom moves while it is being typed in. */
const WIDTHS = [
  { upTo: 4, width: "minmax(3.4em, 1fr)" },
  { upTo: 28, width: "minmax(7em, 4fr)" },
  { upTo: 80, width: "minmax(8em, 6fr)" },
  { upTo: Infinity, width: "minmax(10em, 9fr)" },
];

export function columnsOf(state: EditorState, row: LineShape): Columns {
  const { first, last } = tableLinesOf(state, row);
  const [header = [], dashes = [], ...body] = Array.from(
    { length: Math.min(LINES_SAMPLED, last - first + 1) },
    (_, index) => {
      const line = state.doc.line(first + index);
      const inside = Math.max(row.leaf?.from ?? 0, line.from + line.text.search(/[^\s>]|$/));
      return cellsOf({ line, inside, to: contentEnd(line) });
    },
  );
  const widths = header.map((_, column) => {
    const lengths = [header, ...body].map(({ [column]: cell }) => (cell ? cell.to - cell.from : 0));
    // A column that is still being filled in is not yet known to be narrow.
    const longest = Math.max(...lengths, lengths.slice(1).includes(0) || body.length === 0 ? 5 : 0);
    return WIDTHS.find(({ upTo }) => longest <= upTo)?.width;
  });
  const alignments = header.map((_, column) => {
    const text = state.sliceDoc(dashes[column]?.from ?? 0, dashes[column]?.to ?? 0).trim();
    if (!text.endsWith(":")) return "";
    return text.startsWith(":") ? "doc-centred" : "doc-right";
  });
  return { alignments, widths: widths.join(" ") };
}
