import type { Element } from "@xmldom/xmldom";
import type { Span } from "@/lib/core/citations/find-quote";
import { childNamed, elementsOf, type WordXml } from "./xml";

/** A stretch of the text, and the element that holds it. A paragraph holds its own line break. */
export interface Atom extends Span {
  node: Element;
}

/** A cross-reference, a link or the like, whose text Word fills in or hangs an address on. */
export interface Field extends Span {
  isLink: boolean;
  /** Its marks and its code, or else the one element that encloses it. */
  nodes: Element[];
}

/** A content control: a box in a form or a template. */
export interface Control extends Span {
  node: Element;
  /** It stands within a paragraph, and not round paragraphs or cells. */
  isInline: boolean;
  /** It is locked, or Word refills it from stored data or a list. */
  isFixed: boolean;
  showsPrompt: boolean;
}

/** The body as it now reads, with earlier tracked changes taken as made. */
export interface BodyText {
  text: string;
  atoms: Atom[];
  /** In the order in which they end, so one comes after those that it holds. */
  fields: Field[];
  controls: Control[];
  /** Where the marks of footnotes and endnotes are. */
  notes: number[];
}

/** Stands for a paragraph break that cannot be removed, such as the end of a table cell. */
export const HARD_BREAK = "\u2029";
/** Stands for a footnote's or an endnote's mark. A search passes over it. */
export const NOTE_MARK = "\u200b";
const LINE_BREAK = "\u2028";

const CHARACTERS: Partial<Record<string, string>> = {
  tab: "\t",
  br: LINE_BREAK,
  cr: LINE_BREAK,
  noBreakHyphen: "-",
  sym: "\ufffc",
  footnoteReference: NOTE_MARK,
  endnoteReference: NOTE_MARK,
};
const PASSED_OVER = /^(?:del|moveFrom|drawing|pict|object|AlternateContent|oMath|oMathPara|\w+Pr)$/;

/** `root` is the whole part, or one note in it. */
export function readBody(xml: WordXml, root: Element = xml.root): BodyText {
  const body: BodyText = { text: "", atoms: [], fields: [], controls: [], notes: [] };
  const openFields: Field[] = [];

  function add(node: Element, text: string): void {
    body.atoms.push({ from: body.text.length, to: body.text.length + text.length, node });
    body.text += text;
  }

  function visit(node: Element, isInline: boolean): void {
    const name = node.localName ?? "";
    if (PASSED_OVER.test(name) || (name === "tr" && childNamed(childNamed(node, "trPr"), "del")))
      return;
    if (name === "fldChar" || name === "instrText") return noteField(node);
    if (name.endsWith("noteReference")) body.notes.push(body.text.length);
    const text = textOf(xml, node);
    if (text) return add(node, text);

    const from = body.text.length;
    for (const child of elementsOf(node)) visit(child, isInline || name === "p");
    const to = body.text.length;
    if (name === "p") endParagraph(node);
    else if (name === "sdt") body.controls.push({ from, to, node, isInline, ...traits(xml, node) });
    else if (name === "hyperlink" || name === "fldSimple")
      body.fields.push({ from, to, isLink: name === "hyperlink", nodes: [node] });
  }

  function endParagraph(node: Element): void {
    const properties = childNamed(node, "pPr");
    if (childNamed(childNamed(properties, "rPr"), "del")) return;
    add(node, isFollowedByParagraph(node) && !childNamed(properties, "sectPr") ? "\n" : HARD_BREAK);
  }

  function noteField(node: Element): void {
    const type = xml.get(node, "fldCharType");
    const at = body.text.length;
    if (type === "begin") openFields.push({ from: at, to: at, isLink: false, nodes: [] });
    openFields.at(-1)?.nodes.push(node);
    const ended = type === "end" && openFields.pop();
    if (!ended) return;
    const code = ended.nodes.map(({ textContent }) => textContent).join("");
    body.fields.push({ ...ended, to: at, isLink: /^\s*HYPERLINK\b/i.test(code) });
  }

  visit(root, false);
  return body;
}

function textOf(xml: WordXml, node: Element): string | undefined {
  const text =
    node.localName === "t"
      ? node.textContent?.replaceAll("\n", " ")
      : CHARACTERS[node.localName ?? ""];
  // A note's own mark, such as an asterisk, is the text straight after its reference.
  const previous = node.previousSibling as Element | null;
  const isOwnMark =
    previous?.localName?.endsWith("noteReference") &&
    /^(?:1|true|on)$/.test(xml.get(previous, "customMarkFollows") ?? "");
  return text && isOwnMark ? NOTE_MARK : text;
}

function traits(xml: WordXml, control: Element): Pick<Control, "isFixed" | "showsPrompt"> {
  const has = (name: string): Element | undefined => childNamed(childNamed(control, "sdtPr"), name);
  const [lock, prompt] = [has("lock"), has("showingPlcHdr")];
  const isLocked = /contentLocked$/i.test((lock && xml.get(lock, "val")) ?? "");
  return {
    isFixed: isLocked || ["dataBinding", "dropDownList", "checkbox"].some(has),
    showsPrompt: prompt !== undefined && !/^(?:0|false|off)$/.test(xml.get(prompt, "val") ?? ""),
  };
}

function isFollowedByParagraph(paragraph: Element): boolean {
  let next = paragraph.nextSibling;
  while (next && !/^(?:p|tbl|sdt|sectPr)$/.test(next.localName ?? "")) next = next.nextSibling;
  return next?.localName === "p";
}
