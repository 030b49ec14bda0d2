import { BULLET, type ItemNumber } from "../blocks";
import type { ListItem } from "../layout/units";

/** What a later item needs to know of an earlier one, as that is now written. */
export type OpenItem = Pick<ListItem, "indent" | "marker" | "width" | "isTight" | "isLazy">;

const ORDINAL = /^(\d{1,9})[.)]$/;

export function kindOf({ text }: ItemNumber): "bullet" | "ordinal" | "label" {
  if (text === BULLET) return "bullet";
  return ORDINAL.test(text) ? "ordinal" : "label";
}

/** The list items that the text being written is inside, so that what follows is indented to fit. */
export class OpenItems {
  private items: OpenItem[] = [];

  get depth(): number {
    return this.items.length;
  }

  /** The start of a line inside the innermost item. */
  get inside(): string {
    const item = this.items.at(-1);
    return item ? item.indent.padEnd(item.width) : "";
  }

  closeTo(depth: number): void {
    this.items = this.items.slice(0, depth);
  }

  open(item: OpenItem): void {
    this.items.push(item);
  }

  /**
   * Goes to where a block of the source stood, or as near as what is left allows. Returns by how
   * many columns its lines must move.
   */
  resume(within: readonly ListItem[]): number {
    within.forEach((item, depth) => {
      if (item.isBare && depth <= this.depth) this.items[depth] = item;
    });
    this.closeTo(within.length);
    const margin = /^.*> ?/.exec(within[0]?.indent ?? "")?.[0].length ?? 0;
    return (this.items.at(-1)?.width ?? margin) - (within.at(-1)?.width ?? margin);
  }

  /** Opens an item in the manner of the one before it. Returns the marks that start its line. */
  begin(number: ItemNumber): { lead: string; item: OpenItem } {
    const sibling = this.items[number.depth];
    this.closeTo(number.depth);
    const digits = ORDINAL.exec(number.text)?.[1];
    const isAlike =
      sibling !== undefined && ORDINAL.test(sibling.marker) === (digits !== undefined);
    const isLazy = isAlike && sibling.isLazy;
    const sign = isAlike ? sibling.marker.slice(-1) : digits === undefined ? "-" : ".";
    const marker = (isLazy ? "1" : (digits ?? "")) + sign;
    const indent = sibling?.indent ?? this.inside;
    const width = `${indent}${marker} `.length;
    const item = { indent, marker, width, isLazy, isTight: sibling?.isTight ?? true };
    this.open(item);
    const label = kindOf(number) === "label" ? `${number.text} ` : "";
    return { lead: `${indent}${marker} ${label}`, item };
  }
}

/** Moves each line left or right, after the marks of any quotation that the whole list is in. */
export function shifted(text: string, columns: number, within: readonly ListItem[]): string {
  if (columns === 0) return text;
  const margin = /^.*> ?/.exec(within[0]?.indent ?? "")?.[0] ?? "";
  return text.replace(/^.*\S.*$/gm, (line) => {
    const kept = line.startsWith(margin) ? margin : "";
    const rest = line.slice(kept.length);
    if (columns > 0) return kept + " ".repeat(columns) + rest;
    return kept + rest.replace(new RegExp(`^[ \\t]{0,${-columns}}`), "");
  });
}
