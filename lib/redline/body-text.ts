import type { Element } from "@xmldom/xmldom";
import { childNamed, elementsOf, type WordXml } from "./xml";

/** A stretch of the text, and the element that holds it. A paragraph holds its own line break. */
export interface Atom {
  from: number;
  to: number;
  node: Element;
}

/** A cross-reference or the like: the text that it shows, and everything else that makes it up. */
export interface Field {
  from: number;
  to: number;
  nodes: Element[];
}

/** The body as it now reads, with earlier tracked changes taken as made. */
export interface BodyText {
  text: string;
  atoms: Atom[];
  fields: Field[];
}

/** Stands for a paragraph break that cannot be removed, such as the end of a table cell. */
export const HARD_BREAK = "\u2029";
const LINE_BREAK = "\u2028";

const CHARACTERS: Partial<Record<string, string>> = {
  tab: "\t",
  br: LINE_BREAK,
  cr: LINE_BREAK,
  noBreakHyphen: "-",
  sym: "\ufffc",
};
const PASSED_OVER = /^(?:del|moveFrom|drawing|pict|object|AlternateContent|oMath|oMathPara|\w+Pr)$/;

export function readBody(xml: WordXml): BodyText {
  const body: BodyText = { text: "", atoms: [], fields: [] };
  const openFields: Field[] = [];

  function add(node: Element, text: string): void {
    body.atoms.push({ from: body.text.length, to: body.text.length + text.length, node });
    body.text += text;
  }

  function visit(node: Element): void {
    const name = node.localName ?? "";
    if (PASSED_OVER.test(name) || (name === "tr" && childNamed(childNamed(node, "trPr"), "del")))
      return;
    if (name === "fldChar" || name === "instrText") return noteField(node);
    const text = name === "t" ? node.textContent?.replaceAll("\n", " ") : CHARACTERS[name];
    if (text) return add(node, text);
    elementsOf(node).forEach(visit);
    if (name !== "p") return;
    const properties = childNamed(node, "pPr");
    if (childNamed(childNamed(properties, "rPr"), "del")) return;
    add(node, isFollowedByParagraph(node) && !childNamed(properties, "sectPr") ? "\n" : HARD_BREAK);
  }

  function noteField(node: Element): void {
    const type = xml.get(node, "fldCharType");
    if (type === "begin")
      openFields.push({ from: body.text.length, to: body.text.length, nodes: [] });
    openFields.at(-1)?.nodes.push(node);
    const ended = type === "end" && openFields.pop();
    if (ended) body.fields.push({ ...ended, to: body.text.length });
  }

  visit(xml.root);
  return body;
}

function isFollowedByParagraph(paragraph: Element): boolean {
  let next = paragraph.nextSibling;
  while (next && !/^(?:p|tbl|sdt|sectPr)$/.test(next.localName ?? "")) next = next.nextSibling;
  return next?.localName === "p";
}
