import type { ILevelsOptions, INumberingOptions } from "docx";
import { formatNumber } from "@/lib/formats/document-text/docx/numbering/number-formats";
import { INDENT } from "@/lib/formats/office/house-style";
import { BULLET } from "../blocks";
import type { ListItem } from "../layout/units";

type Format = NonNullable<ILevelsOptions["format"]>;

interface Level {
  format: Format;
  /** Such as "%1.%2". */
  text: string;
  start: number;
}

interface WordList {
  reference: string;
  levels: (Level | undefined)[];
  /** The number that Word has last given at each level. */
  counts: (number | undefined)[];
}

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const COUNTED: Format[] = ["lowerLetter", "lowerRoman", "upperLetter", "upperRoman"];
/** Past "zz" or "lxxxix", a label is not one that Deskbook recognises. */
const VALUES = Array.from({ length: 99 }, (_, at) => at + 1);
const LAST_COUNTER = /^(.*?)([a-z]+|\d+)(\W*)$/i;
const BULLETS = "bullets";

/**
 * Gives each item a place in one of Word's own lists, so that Word shows the number that was typed
 * and counts on when a clause is added. Where the typed numbers jump, a new list starts.
 */
export class Numbering {
  private readonly lists: WordList[] = [];
  /** The latest item at each depth. A bullet has no list. */
  private readonly open: { list?: WordList; label: string }[] = [];

  place({ number: { text: label, depth }, isFirst }: ListItem): {
    reference: string;
    level: number;
  } {
    const [parent, sibling] = [this.open[depth - 1], isFirst ? undefined : this.open[depth]];
    this.open.length = depth;
    if (label === BULLET) {
      this.open[depth] = { list: sibling?.list, label };
      return { reference: BULLETS, level: depth };
    }
    const list =
      [sibling?.list, parent?.list].find((one) => one && this.counts(one, label, depth)) ??
      this.begin(label, depth);
    this.open[depth] = { list, label };
    return { reference: list.reference, level: depth };
  }

  options(): INumberingOptions {
    const bullets = LEVELS.map((depth) =>
      levelOptions({ format: "bullet", text: depth % 2 ? "–" : BULLET, start: 1 }, depth),
    );
    const numbered = this.lists.map(({ reference, levels }) => ({
      reference,
      levels: LEVELS.map((depth) => levelOptions(levels[depth] ?? spareLevel(depth), depth)),
    }));
    return { config: [{ reference: BULLETS, levels: bullets }, ...numbered] };
  }

  /** Counts the item in this list, if Word would then show its label. */
  private counts(list: WordList, label: string, depth: number): boolean {
    const level = list.levels[depth] ?? this.levelFor(label, depth, list);
    const counts = [...list.counts.slice(0, depth)];
    counts[depth] = (list.counts[depth] ?? level.start - 1) + 1;
    const levels = Object.assign([...list.levels], { [depth]: level });
    const shown = level.text.replace(/%(\d)/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      return formatNumber(counts[at] ?? 0, levels[at]?.format ?? "none");
    });
    if (shown === label) Object.assign(list, { levels, counts });
    return shown === label;
  }

  private begin(label: string, depth: number): WordList {
    const list: WordList = { reference: `list-${this.lists.length}`, levels: [], counts: [] };
    this.lists.push(list);
    if (!this.counts(list, label, depth))
      list.levels[depth] = { format: "none", text: label, start: 1 };
    return list;
  }

  /** The "2" of "2.1" follows the clause above, if that is in the same list. */
  private levelFor(label: string, depth: number, list: WordList): Level {
    const [, before = "", counter = "", after = ""] = LAST_COUNTER.exec(label) ?? [];
    const parent = this.open[depth - 1];
    const stem = parent?.list === list ? parent.label.replace(/\.$/, "") : undefined;
    const above = list.levels[depth - 1]?.text.replace(/\.$/, "");
    const follows =
      stem && above && /^\W/.test(before.slice(stem.length)) && before.startsWith(stem);
    const lead = follows ? above + before.slice(stem.length) : before;
    return { ...formatOf(counter), text: `${lead}%${depth + 1}${after}` };
  }
}

/** A level that starts at "i" has numerals, since it is the reading with the lower number. */
function formatOf(counter: string): Pick<Level, "format" | "start"> {
  if (/^\d{1,4}$/.test(counter)) return { format: "decimal", start: Number(counter) };
  for (const start of VALUES) {
    const format = COUNTED.find((one) => formatNumber(start, one) === counter);
    if (format) return { format, start };
  }
  return { format: "none", start: 1 };
}

/** For a level that only someone who presses Tab in Word will reach. */
function spareLevel(depth: number): Level {
  if (depth === 0) return { format: "decimal", text: "%1.", start: 1 };
  return { format: depth % 2 ? "lowerLetter" : "lowerRoman", text: `(%${depth + 1})`, start: 1 };
}

function levelOptions(level: Level, depth: number): ILevelsOptions {
  // A number such as 10.2.1 needs more room before its words.
  const extra = Math.max(level.text.split(".").filter(Boolean).length - 2, 0) * 180;
  const hanging = level.format === "bullet" ? 280 : INDENT + extra;
  const indent = { left: (depth + 1) * INDENT + extra, hanging };
  return { ...level, level: depth, style: { paragraph: { indent } } };
}
