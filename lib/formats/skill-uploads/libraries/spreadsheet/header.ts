import { quoted, quotedList } from "@/lib/formats/plain-text/wording";
import { Unreadable } from "../../unreadable";
import type { Row } from "./table";

/** Where a table has several of a field's headings, the field's own name wins over the others. */
const HEADINGS = {
  name: ["name", "prompt name", "skill name", "slug"],
  title: ["title", "prompt title", "skill title", "act", "skill"],
  prompt: [
    "prompt",
    "prompt text",
    "instructions",
    "content",
    "text",
    "body",
    "template",
    "system prompt",
    "prompt template",
  ],
  description: ["description", "summary", "purpose"],
  tags: ["tags", "keywords", "labels"],
  category: ["category", "practice area"],
  alias: ["alias", "slash alias", "command", "slash command", "shortcut"],
  author: ["author"],
  version: ["version"],
  jurisdiction: ["jurisdiction"],
} as const;

export type Field = keyof typeof HEADINGS;

export interface Header {
  row: Row;
  columns: Map<Field, number>;
  /** How many cells a row may have. More than the header, if every row ends with a separator. */
  width: number;
}

const FIELDS = Object.keys(HEADINGS) as Field[];
const ROWS_SEARCHED = 50;
const LONGEST_HEADING = 100;

/** The first row that names both a name and a prompt. Titles and notes may stand above it. */
export function findHeaderRow(rows: readonly Row[]): Row | undefined {
  return rows.slice(0, ROWS_SEARCHED).find((row) => {
    const has = (field: Field): boolean => columnsFor(field, row).length > 0;
    return has("prompt") && (has("name") || has("title"));
  });
}

export function readHeader(row: Row, rowsBelow: readonly Row[], path: string): Header {
  const columns = new Map<Field, number>();
  for (const field of FIELDS) {
    const [column, ...rivals] = columnsFor(field, row);
    if (column === undefined) continue;
    if (rivals.length > 0) {
      const headings = quotedList([column, ...rivals].map((index) => row.cells[index] ?? ""));
      throw new Unreadable(
        "ambiguous_columns",
        `In row ${row.number} of ${quoted(path)}, the columns ${headings} could each be the ${field}. Rename or remove all but one.`,
      );
    }
    columns.set(field, column);
  }
  const narrowest = Math.min(...rowsBelow.map(({ cells }) => cells.length));
  return { row, columns, width: Math.max(row.cells.length, narrowest) };
}

function columnsFor(field: Field, row: Row): number[] {
  const keys = row.cells.map(headingKey);
  const columnsHeaded = (headings: readonly string[]): number[] => {
    const wanted = headings.map(headingKey);
    return keys.flatMap((key, column) => (wanted.includes(key) ? [column] : []));
  };
  const exact = columnsHeaded([field]);
  return exact.length > 0 ? exact : columnsHeaded(HEADINGS[field]);
}

/** "Prompt_Text", "Prompt text:" and "Prompt texts (required)" are one heading. */
function headingKey(cell: string): string {
  if (cell.length > LONGEST_HEADING) return "";
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{N},;|]/gu, "")
    .replace(/s$/, "");
}
