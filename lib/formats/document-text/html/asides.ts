import type { Element, Root } from "hast";
import { selectAll } from "hast-util-select";
import { attribute, textIn } from "./page-tree";

export interface Aside {
  kind: "footnote" | "endnote" | "comment";
  content: Element;
  /** The mark that the page shows for a note. */
  mark: string;
}

/** How Word and LibreOffice link to a note or a comment, and the id that they give its text. */
const LINKS: [href: RegExp, id: string, Aside["kind"]][] = [
  [/^#_ftn(\d+)$/, "ftn$1", "footnote"],
  [/^#_edn(\d+)$/, "edn$1", "endnote"],
  [/^#_msocom_(\d+)$/, "_com_$1", "comment"],
  [/^#(sdfootnote\d+)sym$/, "$1", "footnote"],
  [/^#(sdendnote\d+)sym$/, "$1", "endnote"],
];
const LINK_BACK = /^#(?:_(?:ftn|edn)ref\d+|_msoanchor_\d+|sd(?:foot|end)note\d+anc)$/;

/** The notes and comments of a page that a word processor saved, by the link to each. */
export function findAsides(page: Root): Map<Element, Aside> {
  const byId = new Map(selectAll("div[id]", page).map((div) => [attribute(div, "id"), div]));
  const asides = new Map<Element, Aside>();
  for (const link of selectAll('a[href^="#"]', page)) {
    const href = attribute(link, "href") ?? "";
    for (const [pattern, idForm, kind] of LINKS) {
      const id = pattern.test(href) ? href.replace(pattern, idForm) : undefined;
      const content = id === undefined ? undefined : byId.get(id);
      if (!content) continue;
      byId.delete(id);
      asides.set(link, { kind, content, mark: textIn(link).replace(/[[\]\s]/g, "") });
    }
  }
  return asides;
}

/** The note's own copy of its mark. */
export function isLinkBack(element: Element): boolean {
  return element.tagName === "a" && LINK_BACK.test(attribute(element, "href") ?? "");
}
