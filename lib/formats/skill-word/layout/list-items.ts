import type { List, ListItem as ItemNode } from "mdast";
import { clauseLabelOf } from "@/lib/core/markdown/clause-label";
import { lineEnd, lineStart } from "@/lib/core/skill-file/text";
import { BULLET } from "../blocks";
import { rangeOf } from "./letters";
import type { ListItem } from "./units";

const MARKER = /^(\s*)([-*+]|(\d+)[.)])([ \t]{0,4})/;
/** Word's lists have nine levels. */
const DEEPEST = 8;

/** Each item with the number that the screen shows for it. */
export function itemsOf(
  list: List,
  source: string,
  within: readonly ListItem[],
): { item: ListItem; children: ItemNode["children"] }[] {
  const written = list.children.map((node) => {
    const { from } = rangeOf(node);
    const line = source.slice(from, lineEnd(source, from));
    const [lead = "", before = "", marker = "", digits] = MARKER.exec(line) ?? [];
    return { node, from: from + before.length, marker, digits, contentFrom: from + lead.length };
  });
  const isLazy = written.length > 1 && written.every(({ digits }) => digits === "1");

  return written.map(({ node, from, marker, digits, contentFrom }, at) => {
    const [first] = node.children;
    const opening = first ? source.slice(rangeOf(first).from, rangeOf(first).to) : "";
    const canHaveLabel = !digits && first?.type === "paragraph" && node.checked === null;
    const label = canHaveLabel ? clauseLabelOf(opening) : undefined;
    const ordinal = digits && `${isLazy ? at + 1 : Number(digits)}.`;
    const start = lineStart(source, from);
    const hasWords = first?.type === "paragraph" || first?.type === "heading";
    const labelFrom = first ? rangeOf(first).from : contentFrom;
    const item: ListItem = {
      number: { text: ordinal ?? label ?? BULLET, depth: Math.min(within.length, DEEPEST) },
      numberRange: digits
        ? { from, to: from + digits.length }
        : (label !== undefined && { from: labelFrom, to: labelFrom + label.length }) || undefined,
      marker,
      indent: source.slice(start, from).replace(/[^\s>]/g, " "),
      width: contentFrom - start,
      isFirst: at === 0,
      isTight: !list.spread,
      isLazy,
      isBare: !hasWords || opening.trim() === label,
    };
    return { item, children: node.children };
  });
}
