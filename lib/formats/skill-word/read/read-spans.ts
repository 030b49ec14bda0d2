import { hasMark, type Piece, writePieces } from "@/lib/formats/document-text/docx/marks";
import type { Story } from "@/lib/formats/document-text/docx/story";
import { strongest } from "@/lib/formats/document-text/docx/styles";
import { storable } from "@/lib/formats/document-text/passage";
import { isOn, valueAt } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { type Look, NOTE_MARK, type Span } from "../blocks";

/** What the reading of one document gathers as it goes. */
export interface Gathering {
  /** The notes that the text refers to, in order. */
  notes: { kind: string; id: string }[];
  /** The comments whose passage holds each element. */
  commentsOn: ReadonlyMap<XmlNode, readonly string[]>;
}

const DRAWINGS = ["drawing", "pict", "object"];
const CODE_STYLE = /^(?:Inline Code|HTML Code|Verbatim Char|Source Text)$/i;
/** The reader of documents spells out a link's address after its words. */
const SPELT_LINK = /^ \[link: /;

/** Leaves out what is deleted or hidden, and the stand-ins for drawings and comments. */
export function readSpans(pieces: readonly Piece[], story: Story, gathering: Gathering): Span[] {
  return pieces.flatMap((piece): Span[] => {
    const { text, marks, source } = piece;
    const node = source?.node;
    if (node?.name === "commentReference") {
      return [{ text: "", look: {}, comments: [node.attributes.id ?? ""] }];
    }
    const comments = node && gathering.commentsOn.get(node);
    if (hasMark(marks, "hidden")) return [];
    if (hasMark(marks, "deleted")) {
      return comments ? [{ text: "", look: {}, comments, deleted: storable(text) }] : [];
    }
    for (const mark of marks) if (mark.kind === "redacted") story.findings.addMark(mark);
    if (!node) return SPELT_LINK.test(text) ? [] : [{ text: storable(text), look: {} }];
    if (DRAWINGS.includes(node.name) || isPageBreak(node)) return [];

    const noteKind = /^(footnote|endnote)Reference$/.exec(node.name)?.[1];
    if (noteKind) {
      const note = gathering.notes.push({ kind: noteKind, id: node.attributes.id ?? "" }) - 1;
      return [{ text: NOTE_MARK, look: {}, note, comments }];
    }
    const raised = marks.filter(({ kind }) => kind === "raised" || kind === "lowered");
    const written = writePieces([{ text: text.replaceAll(NOTE_MARK, ""), marks: raised }]);
    const isInserted = hasMark(marks, "inserted");
    return [{ text: storable(written), look: lookOf(piece, story), comments, isInserted }];
  });
}

function isPageBreak({ name, attributes: { type } }: XmlNode): boolean {
  return name === "br" && (type === "page" || type === "column");
}

function lookOf({ marks, source }: Piece, { styles, links }: Story): Look {
  const sets = source?.sets ?? [];
  const characterStyles = styles.chain(valueAt(sets[0], "rStyle"));
  // What a paragraph's style does to all its words is no emphasis.
  const own = sets.slice(0, characterStyles.length + 1);
  return {
    bold: isOn(strongest(own, "b")),
    italic: isOn(strongest(own, "i")),
    struck: hasMark(marks, "struck through"),
    code: characterStyles.some((style) => CODE_STYLE.test(valueAt(style, "name") ?? "")),
    link: source?.link ?? linkAround(source?.node, links),
  };
}

function linkAround(node: XmlNode | undefined, links: Story["links"]): string | undefined {
  if (!node || node.name === "p") return undefined;
  if (node.name !== "hyperlink") return linkAround(node.parent, links);
  const { id = "", anchor } = node.attributes;
  const address = links.get(id);
  return address && anchor ? `${address}#${anchor}` : address;
}

/** Follows the starts and ends of commented passages through the parts of a document. */
export function commentsByElement(
  roots: readonly (XmlNode | undefined)[],
): Gathering["commentsOn"] {
  const commentsOn = new Map<XmlNode, readonly string[]>();
  let open: readonly string[] = [];
  for (const node of roots.flatMap((root) => root?.all() ?? [])) {
    if (node.name === "commentRangeStart") open = [...open, node.attributes.id ?? ""];
    else if (node.name === "commentRangeEnd") open = open.filter((id) => id !== node.attributes.id);
    else if (open.length > 0) commentsOn.set(node, open);
  }
  return commentsOn;
}
