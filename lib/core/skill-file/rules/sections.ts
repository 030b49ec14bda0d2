import { parser } from "@lezer/markdown";
import { linesOf } from "../text";
import type { TextRange } from "../types";
import { fieldOfLabel, type RuleField } from "./labels";
import { oneLine, readText } from "./spelling";

const BOLD_LABEL = /^\*\*((?:\\.|[^\\\n]){1,400}?)(?::\*\*|\*\*:)/;
/** One that has lost some or all of its stars. */
const WORN_LABEL = /^[*_]{0,3}([a-z][a-z\d ]{1,30})[*_]{0,3}:[*_]{0,3}/i;
const BULLET = /^\s*(?:[-*+][ \t]*(?=\*\*)|[-*+][ \t]+)?/;

/** It passes over each paragraph's words in one step, since only the blocks matter here. */
const blockParser = parser.configure({
  parseInline: [{ name: "Words", before: "Escape", parse: ({ end }) => end }],
});

/** A labelled bullet. */
export interface Entry extends TextRange {
  label: string;
  /** Undefined when the label is the author's own. */
  field: RuleField | undefined;
  /** Where the label and its stars end. */
  textFrom: number;
  /** It has lost its dash or been indented, so other tools read it as part of the one before. */
  misplaced: boolean;
}

/** A heading, with what stands between it and the next. */
export interface Section {
  /** Undefined for what comes before the first heading. */
  heading: (TextRange & { level: number; title: string; titleRange: TextRange }) | undefined;
  entries: Entry[];
  /** Every block that is not a labelled bullet. */
  others: TextRange[];
}

/** The offsets are those of the source, of which `body` is the part from `offset` on. */
export function sectionsOf(source: string, offset: number): Section[] {
  const sections: Section[] = [{ heading: undefined, entries: [], others: [] }];
  const rangeOf = ({ from, to }: TextRange): TextRange => ({
    from: offset + from,
    to: offset + from + source.slice(offset + from, offset + to).trimEnd().length,
  });
  // The parser knows only line feeds. A space keeps every offset.
  const { topNode } = blockParser.parse(source.slice(offset).replaceAll("\r", " "));
  for (let block = topNode.firstChild; block; block = block.nextSibling) {
    const section = sections.at(-1) as Section;
    if (block.name.startsWith("ATXHeading")) {
      const [opening, closing] = block.getChildren("HeaderMark");
      const titleRange = rangeOf({
        from: opening?.to ?? block.from,
        to: closing?.from ?? block.to,
      });
      const title = oneLine(readText(source.slice(titleRange.from, titleRange.to)));
      const heading = { ...rangeOf(block), level: Number(block.name.at(-1)), title, titleRange };
      sections.push({ heading, entries: [], others: [] });
    } else if (block.name === "BulletList") {
      for (const item of block.getChildren("ListItem")) addItem(section, source, rangeOf(item));
    } else section.others.push(rangeOf(block));
  }
  return sections;
}

function addItem({ entries, others }: Section, source: string, item: TextRange): void {
  let open: TextRange | undefined;
  for (const line of linesOf(source, item.from, item.to)) {
    const text = line.text.trimEnd();
    const found = labelIn(text);
    // A rule's own text is indented, and its stars are escaped.
    const startsAgain = found?.field && (found.isBold || !/^\s/.test(text));
    if (found && (!open || startsAgain)) {
      const { label, field, length } = found;
      const misplaced = open !== undefined;
      const entry = {
        from: line.from,
        to: 0,
        textFrom: line.from + length,
        label,
        field,
        misplaced,
      };
      entries.push((open = entry));
    } else if (!open) others.push((open = { ...item }));
    if (text !== "") open.to = line.from + text.length;
  }
}

function labelIn(
  line: string,
): (Pick<Entry, "label" | "field"> & { length: number; isBold: boolean }) | undefined {
  const start = BULLET.exec(line)?.[0].length ?? 0;
  const rest = line.slice(start);
  const worn = WORN_LABEL.exec(rest);
  const bold = BOLD_LABEL.exec(rest);
  const match = worn && fieldOfLabel(worn[1] as string) ? worn : bold;
  if (!match) return undefined;
  const label = oneLine(readText(match[1] as string));
  const isBold = bold?.[0] === match[0];
  return { label, field: fieldOfLabel(label), length: start + match[0].length, isBold };
}
