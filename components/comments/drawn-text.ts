import { finderIn, passageAt } from "@/lib/core/passages/locate";
import type { Passage } from "@/lib/core/passages/passage";

// Between passages and the page. It reads whatever is drawn, so one way serves every view.

export const PARAGRAPH = "p, li, th, td, pre, h1, h2, h3, h4, h5, h6";

/** Numbers, notes and buttons are no part of what a text says. */
const UNQUOTED = "[data-unquoted], button, .sr-only";

/** A redline holds two texts: as it now reads, and as it read. */
const LEFT_OUT = ["[data-change=removed]", "[data-change=added]"];

interface Reading {
  text: string;
  /** Each with its place in the text. */
  nodes: { node: Text; from: number }[];
}

export interface Found {
  range: Range;
  intact: boolean;
}

/** Null if the range has none of the words that are drawn under the root. */
export function passageIn(root: Element, range: Range): Omit<Passage, "part"> | null {
  for (const { text, nodes } of readingsOf(root)) {
    const touched = nodes.filter(({ node }) => range.intersectsNode(node));
    const [first, last] = [touched[0], touched.at(-1)];
    if (!first || !last) continue;
    const from = first.from + (first.node === range.startContainer ? range.startOffset : 0);
    const to = last.from + (last.node === range.endContainer ? range.endOffset : last.node.length);
    const passage = passageAt(text, from, to);
    if (passage.quote !== "") return passage;
  }
  return null;
}

export function finderUnder(root: Element): (passage: Passage) => Found | null {
  const readings = readingsOf(root).map(({ text, nodes }) => ({ nodes, find: finderIn(text) }));
  return (passage) => {
    const [best] = readings
      .flatMap(({ nodes, find }) => {
        const place = find(passage);
        return place ? { ...place, nodes } : [];
      })
      .sort((one, other) => other.certainty - one.certainty);
    const start = best?.nodes.findLast(({ from }) => from <= best.from);
    const end = best?.nodes.findLast(({ from }) => from < best.to);
    if (!best || !start || !end) return null;
    const range = new Range();
    range.setStart(start.node, best.from - start.from);
    range.setEnd(end.node, best.to - end.from);
    return { range, intact: best.intact };
  };
}

function readingsOf(root: Element): Reading[] {
  const isRedline = root.querySelector("[data-change]") !== null;
  return LEFT_OUT.slice(0, isRedline ? 2 : 1).map((change) => read(root, `${UNQUOTED}, ${change}`));
}

function read(root: Element, leftOut: string): Reading {
  const walker = document.createTreeWalker(
    root,
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
    (node) =>
      node instanceof Element && node.matches(leftOut)
        ? NodeFilter.FILTER_REJECT
        : NodeFilter.FILTER_ACCEPT,
  );
  const reading: Reading = { text: "", nodes: [] };
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element && node.matches(`${PARAGRAPH}, br`)) reading.text += " ";
    if (!(node instanceof Text)) continue;
    reading.nodes.push({ node, from: reading.text.length });
    reading.text += node.data;
  }
  return reading;
}
