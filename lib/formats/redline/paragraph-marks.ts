import type { Element } from "@xmldom/xmldom";
import { childNamed, elementsOf, parentOf, type WordXml } from "./xml";

/** The attributes of one tracked change. Each call gives a new id. */
export type Stamp = () => Record<"id" | "author" | "date", string>;

/** What comes before goes into a new paragraph. Rejecting its break then leaves the original's own. */
export function breakBefore(xml: WordXml, node: Element, stamp: Stamp): void {
  const paragraph = parentOf(node);
  const earlier = xml.create("p");
  const properties = childNamed(paragraph, "pPr");
  if (properties) {
    const copy = earlier.appendChild(properties.cloneNode(true)) as Element;
    const own = [...copy.getElementsByTagName("*")].filter(({ localName }) =>
      /^(?:sectPr|[pr]PrChange|ins|del|moveFrom|moveTo)$/.test(localName ?? ""),
    );
    for (const element of own) parentOf(element).removeChild(element);
  }
  const children = [...paragraph.childNodes];
  for (const child of children.slice(0, children.indexOf(node)))
    if (child !== properties) earlier.appendChild(child);
  parentOf(paragraph).insertBefore(earlier, paragraph);
  markBreak(xml, earlier, xml.create("ins", stamp()));
}

/** Word insists on the order of these elements. */
export function markBreak(xml: WordXml, paragraph: Element, change: Element): void {
  const properties =
    childNamed(paragraph, "pPr") ?? paragraph.insertBefore(xml.create("pPr"), paragraph.firstChild);
  const last = childNamed(properties, "sectPr") ?? childNamed(properties, "pPrChange") ?? null;
  const mark = childNamed(properties, "rPr") ?? properties.insertBefore(xml.create("rPr"), last);
  const inserted = childNamed(mark, "ins");
  mark.insertBefore(change, inserted ? inserted.nextSibling : mark.firstChild);
}

/** Gives a paragraph a style and no other formatting, as a tracked change. */
export function restyle(xml: WordXml, properties: Element, style: string, stamp: Stamp): void {
  const former = elementsOf(properties).filter(
    ({ localName }) => localName !== "rPr" && localName !== "sectPr",
  );
  properties.appendChild(xml.create("pPrChange", stamp(), [xml.create("pPr", {}, former)]));
  properties.insertBefore(xml.create("pStyle", { val: style }), properties.firstChild);
}

/** For each style that names another to follow it, as a heading does, that other. */
export function nextStyles(styles: WordXml | undefined): Map<string, string> {
  if (!styles) return new Map();
  return new Map(
    elementsOf(styles.root).flatMap((style) => {
      const named = childNamed(style, "next");
      const [id, next] = [styles.get(style, "styleId"), named && styles.get(named, "val")];
      return id && next && id !== next ? [[id, next] as const] : [];
    }),
  );
}
