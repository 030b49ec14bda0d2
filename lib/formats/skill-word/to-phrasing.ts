import type { PhrasingContent } from "mdast";
import type { Span } from "./blocks";

/** A span that may already have its spelling in markdown, which is then kept. */
export interface SpeltSpan extends Span {
  markdown?: string;
}

/** Outermost first. */
const WRAPPERS = ["link", "struck", "bold", "italic"] as const;
const NODE_TYPES = { struck: "delete", bold: "strong", italic: "emphasis" } as const;

/** A note is referred to by its index, counted from 1. */
export function toPhrasing(spans: readonly SpeltSpan[], depth = 0): PhrasingContent[] {
  const wrapper = WRAPPERS[depth];
  if (!wrapper) return runsOf(spans, ({ look }) => look.code).flatMap(leavesOf);

  return runsOf(spans, ({ look }) => look[wrapper]).flatMap((run): PhrasingContent[] => {
    const children = toPhrasing(run, depth + 1);
    const value = run[0]?.look[wrapper];
    if (!value) return children;
    if (wrapper !== "link") return [{ type: NODE_TYPES[wrapper], children }];
    const url = String(value);
    const words = run.map(({ text }) => text).join("");
    return isOwnAddress(words, url) ? children : [{ type: "link", url, children }];
  });
}

/** Word makes a link of any address that is typed, and so does markdown. */
export function isOwnAddress(words: string, url: string): boolean {
  const essence = (address: string): string =>
    address.trim().replace(/^(?:mailto:|https?:\/\/)|\/$/gi, "");
  return essence(words) === essence(url);
}

/** Neighbours that have the same value. */
export function runsOf<Item>(items: readonly Item[], valueOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  let last: unknown;
  for (const item of items) {
    const value = valueOf(item) || undefined;
    if (runs.length === 0 || value !== last) runs.push([]);
    runs.at(-1)?.push(item);
    last = value;
  }
  return runs;
}

function leavesOf(run: SpeltSpan[]): PhrasingContent[] {
  const words = run.map(({ text }) => text).join("");
  if (run[0]?.look.code && words.trim() !== "") return [{ type: "inlineCode", value: words }];
  return run.flatMap(({ text, note, markdown }): PhrasingContent[] => {
    if (markdown !== undefined) return [{ type: "html", value: markdown }];
    if (note !== undefined) return [{ type: "footnoteReference", identifier: String(note + 1) }];
    return text
      .split(/(\n)/)
      .map((value) => (value === "\n" ? { type: "break" } : { type: "text", value }));
  });
}
