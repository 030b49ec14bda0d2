// A markdown text as Word will show it, with the place in the text that each thing comes from.
import type { TextRange } from "@/lib/core/skill-file";
import type { ItemNumber, Look, ParagraphStyle, Span } from "../blocks";

/** One UTF-16 unit. Its range is its whole spelling, such as `\*` or a line break and an indent. */
export interface Letter extends Span, TextRange {
  /** The outermost emphasis, link or code that it is in, marks and all. */
  outer?: TextRange;
  /** What Word cannot show of it, such as a link to one of the skill's files. */
  unshown?: Look;
  /** In an address or a tag, where a backslash would be read as one. */
  isVerbatim?: boolean;
}

/** Running text. Its range leaves out the marks at the start of its line. */
export interface Words extends TextRange {
  letters: Letter[];
}

export interface ListItem {
  number: ItemNumber;
  /** The digits of "3." or the label of "- (a)". */
  numberRange?: TextRange;
  /** Such as "-" or "3)". */
  marker: string;
  /** What stands before the marker, such as an indent. */
  indent: string;
  /** The column at which its content starts. */
  width: number;
  isFirst: boolean;
  /** With no blank lines between its list's items. */
  isTight: boolean;
  /** Its list numbers every item 1, and leaves the counting to markdown. */
  isLazy: boolean;
  /** It does not open with words, so nothing in Word stands for it but a number. */
  isBare: boolean;
}

/** Its range is of whole lines, without the last line's break. */
interface Placed extends TextRange {
  /** The items that it is in, outermost first. */
  within: readonly ListItem[];
}

export interface ParagraphUnit extends Placed, Pick<Words, "letters"> {
  type: "paragraph";
  style: ParagraphStyle;
  level?: number;
  /** The item that it opens, which `within` leaves out. */
  item?: ListItem;
  content: TextRange;
}

export interface RowUnit extends TextRange {
  cells: Words[];
}

export interface TableUnit extends Placed {
  type: "table";
  rows: RowUnit[];
}

export type Unit = ParagraphUnit | TableUnit;

/** A footnote's definition. */
export interface NoteUnit extends TextRange {
  label: string;
  words: Words;
}

export interface Layout {
  /** A rule or an item with no words is shown, though no change to it is carried back. */
  shown: (Unit | { type: "rule" } | { type: "bare"; item: ListItem })[];
  /** In the order in which the text refers to them. A letter's `note` is an index into this. */
  notes: NoteUnit[];
}

export function unitsOf({ shown }: Layout): Unit[] {
  return shown.filter((one) => one.type === "paragraph" || one.type === "table");
}
