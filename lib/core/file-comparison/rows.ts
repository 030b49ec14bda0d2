import type { Span } from "@/lib/core/confidentiality/types";
import { figuresIn } from "./figures";
import { type Line, linesOf, markerLength, withoutMarks } from "./lines";
import { hasLabel, roleOf, wordsIn } from "./words";

/** A paragraph, an item or a table’s row, and what it is about. */
export interface Row extends Span {
  /** A table’s cells, or else the whole row. `lead` is its column’s heading, or a label. */
  cells: (Span & { lead: string })[];
  /** The nearest heading above it. */
  heading: string;
  /** Its first cell or its label. Failing that, the topic of what it stands under. */
  topic: string;
  /** Rows with the same number stand under one heading, or have one topic in a table. */
  section: number;
  /** Its label narrows the topic of its section. */
  hasSubtopic?: boolean;
  /** It is in a table, or has a label. */
  structured: boolean;
}

const LONGEST_LABEL = 7;
const LONG_PARAGRAPH = 200;
const TOPIC_LABEL = /^(?:topic|issue|clause|provision|subject|item)\W*$/i;

const isShort = (text: string): boolean => text.trim().split(/\s+/).length <= LONGEST_LABEL;
const hasWords = (text: string): boolean => wordsIn(text).length > 0;
const hasMeasure = (text: string): boolean =>
  figuresIn(text).some(({ unit, faint }) => unit && !faint);

/** Headings and the headings of columns are no rows. They go with the rows under them. */
export function rowsOf(text: string): Row[] {
  const plain = withoutMarks(text);
  const read = ({ from, to }: Span): string => plain.slice(from, to).trim();
  const rows: Row[] = [];
  let under = { heading: "", topic: "", section: 0 };
  /** A label on a line of its own, such as “Fallbacks:”. */
  let lead = "";
  let columns: string[] = [];

  /** A label that every rule has is no topic. */
  const recurs = (label: string): boolean => plain.split(`${label}:`, 4).length > 3;

  function openSection(heading: string): void {
    lead = hasWords(heading) ? "" : heading;
    if (!roleOf(lead)) under = { heading, topic: heading, section: under.section + 1 };
  }

  function addTableRow({ from, to }: Line, cells: Span[]): void {
    const texts = cells.map(read);
    const [first = "", second = "", ...others] = texts.filter(Boolean);
    const isTitle = texts[0] === first && !second && isShort(first) && !hasMeasure(first);
    if (isTitle) return openSection(first);
    const isCard = TOPIC_LABEL.test(first) && others.length === 0 && !hasLabel(second);
    if (isCard) return openSection(second);
    const namesColumns =
      texts.every((cell) => isShort(cell) && !hasMeasure(cell)) &&
      texts.filter(hasLabel).length > 1 &&
      !roleOf(first);
    const isRuled = /^\r?\n[ |:]*-[ |:-]*$/m.exec(text.slice(to, to + 200))?.index === 0;
    const isHeader = columns.length === 0 ? namesColumns : texts.join() === columns.join();
    if (isRuled || isHeader) return void (columns = texts);

    const named = texts.find((cell) => !/^\d[\d.]*$/.test(cell)) ?? "";
    const isField = texts.length === 2 && hasLabel(named);
    if (hasWords(named) && !isField) under = { ...under, topic: named, section: under.section + 1 };
    const led = cells.map((cell, at) => {
      const label = texts[at - 1] ?? "";
      return { ...cell, lead: `${columns[at] ?? ""} ${hasWords(label) ? "" : label}` };
    });
    const content = led.filter((cell, at) => at > 0 || !(isField || /^[\d.]*$/.test(read(cell))));
    rows.push({ from, to, ...under, cells: content, structured: true });
  }

  function addParagraph(line: Line, body: Span): void {
    const opening = /^([^:.]{1,60}):\s/.exec(read(body))?.[1]?.trim() ?? "";
    const label = isShort(opening) ? opening : "";
    if (label) lead = "";
    const isTopic = hasWords(label) && !hasLabel(label) && !hasMeasure(label) && !recurs(label);
    const isNested = /\s/.test(text.charAt(line.from)) || roleOf(label) !== null;
    // Under a heading such as “Workflow”, each label opens a topic, which its sub-items share.
    if (!hasWords(under.heading) && !isNested && (isTopic || under.topic !== under.heading)) {
      under = { ...under, topic: isTopic ? label : under.heading, section: under.section + 1 };
    }
    const hasSubtopic = isTopic && under.topic !== label;
    const topic = hasSubtopic ? `${under.topic}: ${label}` : under.topic;
    const structured = Boolean(label || roleOf(lead));
    const isField = label !== "" && !isTopic;
    const cell = isField
      ? { ...body, from: plain.indexOf(":", body.from) + 1, lead: label }
      : { ...body, lead };
    // Any two long paragraphs of a contract would have most words of a third between them.
    const standsAlone = !structured && body.to - body.from > LONG_PARAGRAPH;
    const section = standsAlone ? -rows.length - 1 : under.section;
    rows.push({ ...body, ...under, section, topic, hasSubtopic, cells: [cell], structured });
  }

  function bodyOf({ from, to }: Line): Span {
    return { from: from + markerLength(plain.slice(from, to)), to };
  }

  function looksLikeHeading(line: Line | undefined): boolean {
    if (!line || line.cells) return false;
    const written = text.slice(line.from, line.to).trim();
    if (/^#{1,6}\s/.test(written)) return true;
    const words = read(bodyOf(line));
    const isItem = /^[-+*•◦▪☐☒]\s/.test(written) && !/^. \*\*[^*]+\*\*$/.test(written);
    const isPhrase = !isItem && !/[.;:,]/.test(words);
    return (isPhrase || /^[^:]+:$/.test(words)) && isShort(words) && !hasMeasure(words);
  }

  const lines = linesOf(text);
  for (const [at, line] of lines.entries()) {
    if (line.cells) {
      addTableRow(line, line.cells);
      continue;
    }
    if (lines[at - 1]?.cells) openSection(under.heading);
    columns = [];
    const body = bodyOf(line);
    // Short lines in a run are a checklist’s items.
    const isInRun = looksLikeHeading(lines[at + 1]) && looksLikeHeading(lines[at + 2]);
    if (looksLikeHeading(line) && (at === 0 || !isInRun || text[line.from] === "#")) {
      openSection(read(body).replace(/\s*:$/, ""));
      continue;
    }
    addParagraph(line, body);
  }
  return rows;
}
