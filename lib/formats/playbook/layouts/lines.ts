import type { List, Nodes, RootContent } from "mdast";
import { clauseLabelOf } from "@/lib/core/markdown/clause-label";
import { plainText } from "../read/plain-text";
import { labelName } from "./labels";

const LABELLED = /^([^:\n]{1,80}?)\s*(?::(?!\/\/|\d)|\s[-–]\s|—)\s*([^]*)$/;
const TYPED_MARKER = /^(?:[-–•·▪◦*]|\d{1,2}[.)])\s+/;

/** A heading, a paragraph or a list's item. */
export interface Line {
  text: string;
  /** Its bullet or number, with a space. */
  marker: string;
  /** How many lists it is in. */
  depth: number;
  headingDepth?: number;
  isBold: boolean;
  /** What comes before a colon or a dash, or a bold opening. Without one, the whole text. */
  label: string;
  /** What follows the label. Undefined when nothing sets one off. */
  rest?: string;
}

export function linesOf(node: RootContent, depth = 0, marker = ""): Line[] {
  if (node.type === "list") return linesOfList(node, depth + 1);
  if (node.type === "blockquote")
    return node.children.flatMap((child) => linesOf(child, depth + 1));
  const opening = "children" in node ? node.children[0] : undefined;
  const bold = opening?.type === "strong" ? plainText(opening).trim() : "";
  const headingDepth = node.type === "heading" ? node.depth : undefined;
  const parts = plainText(node)
    .split("\n")
    .filter((text) => text.trim() !== "");
  return parts.map((part, at) => {
    const typed = headingDepth ? "" : (TYPED_MARKER.exec(part)?.[0] ?? "");
    const text = part.slice(typed.length).trim();
    const line = { text, marker: typed || (at === 0 ? marker : ""), depth, headingDepth };
    return { ...line, isBold: bold === part.trim(), ...split(text, at === 0 ? bold : "") };
  });
}

function linesOfList({ children, ordered, start }: List, depth: number): Line[] {
  return children.flatMap((item, index) => {
    const bullet = clauseLabelOf(plainText(item.children[0] as Nodes)) ? "" : "• ";
    const marker = ordered ? `${(start ?? 1) + index}. ` : bullet;
    return item.children.flatMap((child, at) => linesOf(child, depth, at === 0 ? marker : ""));
  });
}

function split(text: string, bold: string): Pick<Line, "label" | "rest"> {
  const bare = text.slice(clauseLabelOf(text)?.length).trim();
  const [, label, rest] = LABELLED.exec(bare) ?? [];
  const hasBoldLabel =
    bold.endsWith(".") &&
    bare.startsWith(bold) &&
    bare !== bold &&
    bold.length < (label ?? bare).length;
  if (hasBoldLabel)
    return { label: labelName(bold.slice(0, -1)), rest: bare.slice(bold.length).trim() };
  return { label: labelName(label ?? bare), rest };
}
