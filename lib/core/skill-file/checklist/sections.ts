import type { Heading } from "../body/outline";
import { BODY_SECTIONS, type BodySection, sectionOf } from "../body/sections";
import { insertAt } from "../diagnostics";
import type { LintContext } from "../lint/context";
import { lineBreakOf } from "../text";
import type { Fix } from "../types";

/** The first heading of each conventional section that the instructions have. */
export type Sections = Map<BodySection["id"], Heading>;

export function findSections(headings: Heading[]): Sections {
  const sections: Sections = new Map();
  for (const heading of headings) {
    const id = sectionOf(heading.title);
    if (id && !sections.has(id)) sections.set(id, heading);
  }
  return sections;
}

/** Inserts markdown before the first section that conventionally comes after `id`. */
export function insertAfter(
  id: BodySection["id"],
  markdown: string,
  label: string,
  { source, outline }: LintContext,
  sections: Sections,
): Fix {
  const later = BODY_SECTIONS.slice(BODY_SECTIONS.findIndex((section) => section.id === id) + 1);
  const offset =
    later.map((section) => sections.get(section.id)).find(Boolean)?.from ?? outline.end;

  const breaksBefore =
    /(?:\r?\n){0,2}$/.exec(source.slice(Math.max(0, offset - 4), offset))?.[0] ?? "";
  const before = "\n".repeat(2 - breaksBefore.replaceAll("\r", "").length);
  const after = offset < source.length ? "\n" : "";
  return insertAt(label, offset, (before + markdown + after).replaceAll("\n", lineBreakOf(source)));
}
