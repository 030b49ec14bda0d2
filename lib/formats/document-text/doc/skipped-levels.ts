// When a list has 1.1 with no 1 above it, Word counts the 1 and goes on with 2. The library goes on
// with 1. It does not say which list an item is in, so a copy is read in which the numbers tell.
import type { Block, Document } from "@firecrawl/anydoc-wasm";
import { LEVEL_COUNT } from "../docx/numbering/definitions";

/** Each level of each list counts from its own multiple of this. */
const STEP = 10_000;
// Of an LSTF and an LVLF, as [MS-DOC] names them.
const [LIST_BYTES, LIST_FLAGS, HAS_ONE_LEVEL] = [28, 26, 1];
const [LEVEL_BYTES, FORMAT, LOOK_BYTES, INDENT_BYTES] = [28, 4, 24, 25];
const [DIGITS, BULLET, NO_NUMBER] = [0, 0x17, 0xff];
/** A heading's number comes as its first piece of text, with a space after it. */
const OWN_COUNT = /(?<!\d)(\d+)\D{0,20} $/;

/** The table stream, given where its lists are defined. */
export function withLevelsNamed(table: string, start: number): string {
  const copy = Buffer.from(table, "latin1");
  const count = copy.readUInt16LE(start);
  let at = start + 2 + count * LIST_BYTES;
  for (let list = 0; list < count; list += 1) {
    const flags = copy.readUInt8(start + 2 + list * LIST_BYTES + LIST_FLAGS);
    for (let level = 0; level < (flags & HAS_ONE_LEVEL ? 1 : LEVEL_COUNT); level += 1) {
      if (![BULLET, NO_NUMBER].includes(copy.readUInt8(at + FORMAT))) {
        copy.writeUInt32LE(((list + 1) * LEVEL_COUNT + level) * STEP, at);
        copy.writeUInt8(DIGITS, at + FORMAT);
      }
      at += LEVEL_BYTES + copy.readUInt8(at + LOOK_BYTES) + copy.readUInt8(at + INDENT_BYTES);
      at += 2 + 2 * copy.readUInt16LE(at);
    }
  }
  return copy.toString("latin1");
}

/** Whether, in such a copy, a level has its first item only after one that is under it. */
export function hasSkippedLevel({ blocks }: Document): boolean {
  /** For each list, whether each level down to its latest item's has had an item. */
  const lists = new Map<number, boolean[]>();
  for (const number of numbersIn(blocks)) {
    const place = Math.floor(number / STEP);
    const [list, level] = [Math.floor(place / LEVEL_COUNT), place % LEVEL_COUNT];
    // A list that is started afresh keeps its true numbers, and so names no list.
    if (list === 0) continue;
    const used = lists.get(list) ?? [];
    if (used[level] === false) return true;
    lists.set(list, [...Array.from({ length: level }, (_, above) => used[above] ?? false), true]);
  }
  return false;
}

/** In the order of the text. */
function numbersIn(blocks: readonly Block[]): number[] {
  return blocks.flatMap(({ kind, content, list, blocks: inner = [] }) => {
    if (kind === "heading") return Number(OWN_COUNT.exec(content?.[0]?.text ?? "")?.[1] ?? 0);
    if (!list) return numbersIn(inner);
    return list.items.flatMap((item, at) => [list.start + at, ...numbersIn(item.blocks)]);
  });
}
