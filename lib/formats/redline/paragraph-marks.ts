import { child, childrenNamed, type MaybeNode, valueAt } from "../office/find";
import type { XmlNode } from "../office/xml";
import { element, parentOf } from "./elements";

/** The attributes of one tracked change. Each call gives a new id. */
export type Stamp = () => Record<"id" | "author" | "date", string>;

/** What comes before goes into a new paragraph. Rejecting its break then leaves the original's own. */
export function breakBefore(node: XmlNode, stamp: Stamp): void {
  const paragraph = parentOf(node);
  const properties = child(paragraph, "pPr");
  const copy = properties?.clone();
  for (const inner of copy?.all() ?? []) {
    if (/^(?:sectPr|[pr]PrChange|ins|del|moveFrom|moveTo)$/.test(inner.name)) inner.remove();
  }
  const content = paragraph.children.slice(0, paragraph.children.indexOf(node));
  const earlier = element(
    "p",
    {},
    content.flatMap((inner) => (inner === properties ? (copy ?? []) : inner)),
  );
  paragraph.before(earlier);
  markBreak(earlier, element("ins", stamp()));
}

/** Word insists on the order of these elements. */
export function markBreak(paragraph: XmlNode, change: XmlNode): void {
  const properties = child(paragraph, "pPr") ?? element("pPr");
  if (!properties.parent) paragraph.insert(0, [properties]);
  const mark = child(properties, "rPr") ?? element("rPr");
  if (!mark.parent) {
    const last = child(properties, "sectPr") ?? child(properties, "pPrChange");
    if (last) last.before(mark);
    else properties.append(mark);
  }
  mark.insert(mark.children.findIndex(({ name }) => name === "ins") + 1, [change]);
}

/** Gives a paragraph a style and no other formatting, as a tracked change. */
export function restyle(properties: XmlNode, style: string, stamp: Stamp): void {
  const former = properties.children.filter(({ name }) => name !== "rPr" && name !== "sectPr");
  properties.append(element("pPrChange", stamp(), [element("pPr", {}, former)]));
  properties.insert(0, [element("pStyle", { val: style })]);
}

/** For each style that names another to follow it, as a heading does, that other. */
export function nextStyles(styles: MaybeNode): Map<string, string> {
  return new Map(
    childrenNamed(styles, "style").flatMap((style) => {
      const [id, next] = [style.attributes.styleId, valueAt(style, "next")];
      return id && next && id !== next ? [[id, next] as const] : [];
    }),
  );
}
