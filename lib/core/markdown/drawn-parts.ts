import type { ListItem, Root, Text } from "mdast";
import { visit } from "unist-util-visit";
import { NAMED } from "@/lib/core/prompt/substitute";
import { clauseLabelOf } from "./clause-label";

// Remark plugins for what Deskbook draws and markdown has no notion of.

/** Takes the clause number off the front of a bullet's words, and returns it. */
export function takeClauseNumber(item: ListItem, source: string): string | undefined {
  const [paragraph] = item.children;
  const opening = paragraph?.type === "paragraph" ? paragraph.children[0] : undefined;
  if (opening?.type !== "text" || typeof item.checked === "boolean") return undefined;
  const { start, end } = paragraph?.position ?? {};
  const label = clauseLabelOf(source.slice(start?.offset, end?.offset));
  if (!label || !opening.value.startsWith(label)) return undefined;
  opening.value = opening.value.slice(label.length).trimStart();
  return label;
}

/** "- (a) Rent" has "(a)" in place of its bullet. */
export function withClauseNumbers(): (tree: Root, file: { toString: () => string }) => void {
  return (tree, file) => {
    const source = file.toString();
    visit(tree, "listItem", (item, _index, list) => {
      const label = list?.type === "list" && !list.ordered && takeClauseNumber(item, source);
      const [paragraph] = item.children;
      if (!label || paragraph?.type !== "paragraph") return;
      item.data = { hProperties: { className: ["clause"] } };
      paragraph.children.unshift(span(`${label} `, "clause-number", { dataUnquoted: true }));
    });
  };
}

/** Each `{{input}}` becomes a chip. */
export function withInputs(options: { labelOf: (name: string) => string }): (tree: Root) => void {
  return (tree) =>
    visit(tree, "text", (node, index = 0, parent) => {
      const parts = splitAtInputs(node.value);
      if (!parent || !parts.some(({ isInput }) => isInput)) return;
      const nodes = parts.map(({ text, isInput }): Text =>
        isInput ? span(options.labelOf(text), "input-chip") : { type: "text", value: text },
      );
      parent.children.splice(index, 1, ...nodes);
      return index + nodes.length;
    });
}

/** An input's text is its name. */
export function splitAtInputs(text: string): { text: string; isInput: boolean }[] {
  return text.split(NAMED).map((part, index) => ({ text: part, isInput: index % 2 === 1 }));
}

function span(value: string, className: string, more?: Record<string, boolean>): Text {
  const hProperties = { className: [className], ...more };
  return { type: "text", value, data: { hName: "span", hProperties } };
}
