import type { Span } from "@/lib/core/citations/find-quote";
import { child, isOn, isTrue, type MaybeNode, textWithin, valueAt } from "../office/find";
import type { XmlNode } from "../office/xml";

/** A stretch of the text, and the element that holds it. A paragraph holds its own line break. */
export interface Atom extends Span {
  node: XmlNode;
}

/** A cross-reference, a link or the like, whose text Word fills in or hangs an address on. */
export interface Field extends Span {
  isLink: boolean;
  /** Its marks and its code, or else the one element that encloses it. */
  nodes: XmlNode[];
}

/** A content control: a box in a form or a template. */
export interface Control extends Span {
  node: XmlNode;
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
export function readBody(root: XmlNode): BodyText {
  const body: BodyText = { text: "", atoms: [], fields: [], controls: [], notes: [] };
  const openFields: Field[] = [];

  function add(node: XmlNode, text: string): void {
    body.atoms.push({ from: body.text.length, to: body.text.length + text.length, node });
    body.text += text;
  }

  function visit(node: XmlNode, at: number, isInline: boolean): void {
    const { name } = node;
    const siblings = node.parent?.children ?? [];
    if (PASSED_OVER.test(name) || (name === "tr" && child(node, "trPr", "del"))) return;
    if (name === "fldChar" || name === "instrText") return noteField(node);
    if (name.endsWith("noteReference")) body.notes.push(body.text.length);
    const text = textOf(node, siblings[at - 1]);
    if (text) return add(node, text);

    const from = body.text.length;
    node.children.forEach((inner, index) => visit(inner, index, isInline || name === "p"));
    const to = body.text.length;
    if (name === "p") endParagraph(node, isFollowedByParagraph(siblings, at));
    else if (name === "sdt") body.controls.push({ from, to, node, isInline, ...traits(node) });
    else if (name === "hyperlink" || name === "fldSimple")
      body.fields.push({ from, to, isLink: name === "hyperlink", nodes: [node] });
  }

  function endParagraph(node: XmlNode, isFollowed: boolean): void {
    if (child(node, "pPr", "rPr", "del")) return;
    add(node, isFollowed && !child(node, "pPr", "sectPr") ? "\n" : HARD_BREAK);
  }

  function noteField(node: XmlNode): void {
    const type = node.attributes.fldCharType;
    const at = body.text.length;
    if (type === "begin") openFields.push({ from: at, to: at, isLink: false, nodes: [] });
    openFields.at(-1)?.nodes.push(node);
    const ended = type === "end" && openFields.pop();
    if (!ended) return;
    const code = ended.nodes.map(textWithin).join("");
    body.fields.push({ ...ended, to: at, isLink: /^\s*HYPERLINK\b/i.test(code) });
  }

  visit(root, 0, false);
  return body;
}

function textOf(node: XmlNode, previous: MaybeNode): string | undefined {
  const text = node.name === "t" ? node.text.replaceAll("\n", " ") : CHARACTERS[node.name];
  // A note's own mark, such as an asterisk, is the text straight after its reference.
  return text && isTrue(previous?.attributes.customMarkFollows) ? NOTE_MARK : text;
}

function traits(control: XmlNode): Pick<Control, "isFixed" | "showsPrompt"> {
  const setting = (name: string): MaybeNode => child(control, "sdtPr", name);
  const isLocked = /contentLocked$/i.test(valueAt(setting("lock")) ?? "");
  return {
    isFixed: isLocked || ["dataBinding", "dropDownList", "checkbox"].some(setting),
    showsPrompt: isOn(setting("showingPlcHdr")),
  };
}

function isFollowedByParagraph(siblings: readonly XmlNode[], at: number): boolean {
  let next = at + 1;
  while (!/^(?:p|tbl|sdt|sectPr)$/.test(siblings[next]?.name ?? "sectPr")) next += 1;
  return siblings[next]?.name === "p";
}
