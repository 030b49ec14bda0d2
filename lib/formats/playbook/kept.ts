import type { Heading, PhrasingContent, RootContent, Table } from "mdast";
import { oneLine } from "@/lib/core/skill-file/rules/spelling";
import type { Row } from "./types";

// Whatever is not a rule, as markdown's tree.

const LONGEST_HEADING = 100;

export function isTitleLike(text: string): boolean {
  return text.length <= LONGEST_HEADING && !/[.;!]$|\n/.test(text);
}

export function heading(text: string, depth: Heading["depth"] = 2): Heading {
  return { type: "heading", depth, children: phrasing(oneLine(text)) };
}

export function paragraph(text: string): RootContent {
  return { type: "paragraph", children: phrasing(text) };
}

export function headingOrParagraph(text: string): RootContent {
  return isTitleLike(text) ? heading(text) : paragraph(text);
}

export function filledIn(row: Row): string[] {
  return row.map(({ text }) => text).filter((text) => text !== "");
}

/** A row with one text is a line of its own, and runs of the others are tables. */
export function keptRows(rows: Row[]): RootContent[] {
  const runs: (Row[] | string)[] = [];
  for (const row of rows) {
    const [texts, last] = [filledIn(row), runs.at(-1)];
    if (texts.length === 0) runs.push([]);
    else if (Array.isArray(last) && (texts.length > 1 || last.length > 0)) last.push(row);
    else runs.push(texts.length > 1 ? [row] : texts.join(""));
  }
  return runs.flatMap((run) => {
    if (typeof run === "string") return headingOrParagraph(run);
    return run.length > 1 ? table(run) : run.map((row) => paragraph(filledIn(row).join(" · ")));
  });
}

function table(rows: Row[]): Table {
  const isUsed = (rows[0] ?? []).map((_, at) => rows.some((row) => row[at]?.text));
  return {
    type: "table",
    children: rows.map((row) => ({
      type: "tableRow",
      children: row
        .filter((_, at) => isUsed[at])
        .map(({ text }) => ({ type: "tableCell", children: phrasing(text) })),
    })),
  };
}

function phrasing(text: string): PhrasingContent[] {
  return text
    .split(/(\n)/)
    .map((value) => (value === "\n" ? { type: "break" } : { type: "text", value: value.trim() }));
}
