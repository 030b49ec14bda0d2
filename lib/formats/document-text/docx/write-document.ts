import { child, descendants, type MaybeNode } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { joinPassages, type Passage } from "../passage";
import { refusal } from "../refusals";
import type { DocumentFormat, DocumentText, UnreadableDocument } from "../types";
import { Comments } from "./comments";
import { hasCoveredWords } from "./covers/covered-words";
import { Findings } from "./findings";
import { pageGround } from "./ground";
import { NoteReferences } from "./note-references";
import { ListDefinitions } from "./numbering/definitions";
import { beginBody, type Shared, type TextPart } from "./story";
import { Styles } from "./styles";
import { writeBlocks } from "./write-blocks";
import { writeComments, writeMargins, writeNotes } from "./write-margins";

/** A document in Word's own elements. Every other word-processing format is put into this form. */
export interface WordDocument {
  main: TextPart;
  styles?: XmlNode;
  numbering?: XmlNode;
  settings?: XmlNode;
  threads?: XmlNode;
  footnotes: TextPart;
  endnotes: TextPart;
  comments: TextPart;
  headers: readonly TextPart[];
  footers: readonly TextPart[];
  /** The ids of the body's pictures that are known to hide nothing under them. */
  clearPictures?: ReadonlySet<string>;
}

/** The body, and after it the notes, comments, headers and footers. Refuses an empty body. */
export function documentText(
  document: WordDocument,
  format: DocumentFormat,
  fileName: string,
): DocumentText {
  const { written, findings, hasText } = writeDocument(document);
  if (!hasText) throw explainNoText(findings, fileName);
  if (hasCoveredWords(document)) {
    throw refusal(format === "docx" ? "covered" : "coveredInOtherFormat", fileName);
  }
  return { format, ...written, pages: null, notices: findings.notices() };
}

export function writeDocument(document: WordDocument): {
  written: Passage;
  findings: Findings;
  /** Of the body alone. */
  hasText: boolean;
} {
  const body = child(document.main.root, "body");
  const shared = sharedBy(document, body);
  const bodyText = writeBlocks(body, beginBody(shared, document.main));
  const { hasText } = shared.findings;
  const passages = [
    bodyText,
    ...writeNotes("footnote", document.footnotes, shared),
    ...writeNotes("endnote", document.endnotes, shared),
    ...writeComments(document.comments, shared),
    ...writeMargins("header", document.headers, shared),
    ...writeMargins("footer", document.footers, shared),
  ];
  return { written: joinPassages(passages, "\n\n"), findings: shared.findings, hasText };
}

export function sharedBy(document: WordDocument, body: MaybeNode): Shared {
  const styles = new Styles(document.styles);
  return {
    styles,
    findings: new Findings(),
    page: pageGround(document.main.root, styles),
    lists: new ListDefinitions(document.numbering, styles),
    notes: new NoteReferences(descendants(body, "sectPr"), document.settings),
    comments: new Comments(document.comments.root, document.threads),
  };
}

function explainNoText(findings: Findings, fileName: string): UnreadableDocument {
  if (findings.count("unconverted") > 0) return refusal("unconverted", fileName);
  const hasPictures = findings.count("picture") + findings.count("object") > 0;
  return refusal(hasPictures ? "pastedPictures" : "empty", fileName);
}
