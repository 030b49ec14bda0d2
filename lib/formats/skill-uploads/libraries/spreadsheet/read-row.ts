import { slugify } from "@/lib/core/skill-file";
import { quoted, quotedList } from "@/lib/formats/plain-text/wording";
import type { ReadSkill } from "../../types";
import { Unreadable } from "../../unreadable";
import { skillFromRecord } from "../skill-from-record";
import type { Field, Header } from "./header";
import type { Row, Table } from "./table";

const FORMULA_ERROR = /^#(?:NAME\?|N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)$/;

export function rowPath(table: Table, row: Row): string {
  return `${table.path}, row ${row.number}`;
}

export function readRow(table: Table, header: Header, row: Row): ReadSkill {
  const cell = (field: Field): string => row.cells[header.columns.get(field) ?? -1] ?? "";
  const line = (field: Field): string => cell(field).replace(/\s+/g, " ");
  checkCells(table, header, row);

  const name = line("name") || line("title");
  if (cell("prompt") === "") {
    const named = name ? ` (${quoted(name)})` : "";
    throw new Unreadable(
      "missing_prompt",
      `Row ${row.number}${named} has no prompt. Fill it in, or delete the row.`,
    );
  }
  if (name === "") {
    throw new Unreadable(
      "missing_name",
      `Row ${row.number} has a prompt but no name. Fill it in, or delete the row.`,
    );
  }

  const skill = skillFromRecord({
    path: rowPath(table, row),
    name,
    text: cell("prompt"),
    command: line("alias"),
    isPrompt: true,
    details: {
      title: line("title") || (slugify(name) === name ? "" : name),
      description: line("description"),
      category: line("category"),
      author: line("author"),
      version: line("version"),
      jurisdiction: line("jurisdiction"),
      tags: splitTags(cell("tags")),
    },
  });
  return {
    ...skill,
    repairs: [...table.repairs, ...skill.repairs],
    warnings: [...skill.warnings, ...rowWarnings(header, row)],
  };
}

function checkCells({ separator }: Table, header: Header, row: Row): void {
  if (separator !== undefined && hasSpilled(header, row)) {
    const mark = separator === "\t" ? "a tab" : quoted(separator);
    throw new Unreadable(
      "extra_cells",
      `Row ${row.number} has more cells than there are headings. Put double quotation marks around any text that contains ${mark}, or give every column a heading.`,
    );
  }
  const error = [...header.columns.values()]
    .map((column) => row.cells[column] ?? "")
    .find((cell) => FORMULA_ERROR.test(cell));
  if (error) {
    throw new Unreadable(
      "cell_error",
      `Row ${row.number} shows the error ${error} in place of text. Retype that cell, with an apostrophe first if it starts with =, + or -.`,
    );
  }
}

/** Whether a separator in unquoted text may have pushed its rest into the next column. */
function hasSpilled(header: Header, { cells }: Row): boolean {
  const lastFilled = cells.findLastIndex(Boolean);
  if (lastFilled >= header.row.cells.length) return true;
  return cells.length > header.width && lastFilled > (header.columns.get("prompt") ?? 0);
}

function splitTags(cell: string): string[] {
  const tags = cell.split(/[,;|\r\n]/).map((tag) => tag.trim());
  return [...new Set(tags)].filter((tag) => tag !== "");
}

function* rowWarnings(header: Header, row: Row): Generator<string> {
  if (row.hidden) yield "This row is hidden in the spreadsheet.";
  const used = new Set(header.columns.values());
  const unused = row.cells.flatMap((cell, column) =>
    cell && !used.has(column) ? [header.row.cells[column] || `column ${column + 1}`] : [],
  );
  if (unused.length > 0)
    yield `A skill has no place for what is under ${quotedList(unused)}, so that was left out.`;
}
