import type { TextEdit } from "@/lib/core/skill-file";
import { textOf, type WordBlock, type WordParagraph } from "../blocks";
import type { ListItem, ParagraphUnit, Unit } from "../layout/units";
import type { Carrier, Spot } from "./carrier";
import { carryTable, writeTable } from "./carry-table";
import { kindOf, type OpenItem, type OpenItems, shifted } from "./open-items";

/** A block's lines, as they are to be written. */
export interface Written {
  text: string;
  /** The item that it opens. */
  item?: OpenItem;
  /** How many items it is in, counting that one. */
  depth: number;
  /** Whether it is still the kind of block that the source has, in the same place in its list. */
  keepsShape: boolean;
}

/**
 * `unit` is what the block was in the source, unless it is new. `isAmidList` says that what follows
 * it must stay in the items that are open, so it may not close them.
 */
export function carryBlock(
  carrier: Carrier,
  open: OpenItems,
  block: WordBlock,
  { unit, isAmidList }: { unit?: Unit; isAmidList: boolean },
): Written {
  if (block.type === "paragraph") {
    const old = unit?.type === "paragraph" ? unit : undefined;
    if (old && hasSameShape(old, block)) return editParagraph(carrier, open, block, old);
    if (!block.number && block.style !== "continued" && !isAmidList) open.closeTo(0);
    return writeParagraph(carrier, open, block, old);
  }
  if (unit?.type === "table") {
    const columns = open.resume(unit.within);
    const text = shifted(carryTable(carrier, unit, block), columns, unit.within);
    return { text, depth: open.depth, keepsShape: true };
  }
  if (!isAmidList) open.closeTo(0);
  return { text: writeTable(carrier, block, open.inside), depth: open.depth, keepsShape: false };
}

function hasSameShape({ style, level, item }: ParagraphUnit, block: WordParagraph): boolean {
  if (style !== block.style || level !== block.level) return false;
  if (!item || !block.number) return !item && !block.number;
  return item.number.depth === block.number.depth && kindOf(item.number) === kindOf(block.number);
}

function editParagraph(
  carrier: Carrier,
  open: OpenItems,
  block: WordParagraph,
  unit: ParagraphUnit,
): Written {
  const { item, within } = unit;
  const columns = open.resume(within);
  const edits = wordEdits(carrier, block, unit);
  const renumbering = item && renumber(item, block);
  if (renumbering) edits.push(renumbering);
  const text = shifted(carrier.edited(unit, edits), columns, within);
  if (!item) return { text, depth: open.depth, keepsShape: true };

  // From 9 to 10, an item's content moves along, and so must all that is nested in it.
  const isOrdinal = renumbering && kindOf(item.number) === "ordinal";
  const growth = isOrdinal ? renumbering.insert.length - (renumbering.to - renumbering.from) : 0;
  const indent = shifted(`${item.indent}.`, columns, within).slice(0, -1);
  const opened = { ...item, indent, width: item.width + columns + growth };
  open.open(opened);
  return { text, item: opened, depth: open.depth, keepsShape: true };
}

function renumber(
  { number, numberRange, isLazy }: ListItem,
  block: WordParagraph,
): TextEdit | undefined {
  const now = block.number?.text;
  if (!numberRange || isLazy || now === undefined || now === number.text) return undefined;
  return { ...numberRange, insert: kindOf(number) === "ordinal" ? now.slice(0, -1) : now };
}

function wordEdits(carrier: Carrier, block: WordParagraph, unit: ParagraphUnit): TextEdit[] {
  const lead = carrier.source.slice(unit.from, unit.item?.numberRange?.from ?? unit.content.from);
  const lastLine = carrier.source.slice(unit.from, unit.to).split("\n").at(-1) ?? "";
  const indent =
    unit.style === "code"
      ? (/^[ \t>]*(?=```|~~~)/.exec(lastLine)?.[0] ?? lead)
      : (unit.item?.indent.padEnd(unit.item.width) ?? lead);
  const words = { ...unit.content, letters: unit.letters };
  return carrier.edits(words, block.spans, spotOf(unit.style, carrier.newline + indent));
}

/** A new paragraph, or an old one's words under new marks. */
function writeParagraph(
  carrier: Carrier,
  open: OpenItems,
  block: WordParagraph,
  unit?: ParagraphUnit,
): Written {
  const { style, level = 1, number, spans } = block;
  const { newline } = carrier;
  const begun = number && open.begin(number);
  const quote = style === "quote" && !number ? "> " : "";
  const isHeading = style === "heading" || style === "title";
  const lead = (begun?.lead ?? open.inside) + quote + (isHeading ? `${"#".repeat(level)} ` : "");
  const nextLine = newline + open.inside + quote;

  let words: string;
  if (style === "code") {
    const ticks = textOf(spans).match(/`{3,}/g) ?? [];
    const fence = ticks.reduce(
      (longest, run) => (run.length < longest.length ? longest : `${run}\``),
      "```",
    );
    words = [fence, carrier.write(spans, spotOf(style, nextLine)), fence].join(nextLine);
  } else if (unit && unit.style !== "code") {
    const edited = carrier.edited(unit.content, wordEdits(carrier, block, unit));
    words = edited.replace(/\r?\n[ \t>]*/g, isHeading ? " " : nextLine);
  } else words = carrier.write(spans, spotOf(style, nextLine));
  return { text: lead + words, item: begun?.item, depth: open.depth, keepsShape: false };
}

function spotOf(style: WordParagraph["style"], nextLine: string): Spot {
  if (style === "code") return { kind: "code", lineBreak: nextLine };
  if (style !== "heading" && style !== "title")
    return { kind: "prose", lineBreak: `  ${nextLine}` };
  return { kind: "prose", lineBreak: " ", unseen: { bold: false } };
}
