import { zippedKindOf } from "@/lib/formats/plain-text/file-kind";
import { joinPassages, type Passage } from "../passage";
import { refusal, wrongKind } from "../refusals";
import type { DocumentText, UnreadableDocument } from "../types";
import { Comments } from "./comments";
import { Findings } from "./findings";
import { NoteReferences } from "./note-references";
import { ListDefinitions } from "./numbering/definitions";
import { type OfficePackage, openPackage, type Part } from "./open-package";
import { beginBody, type Shared } from "./story";
import { Styles } from "./styles";
import { writeBlocks } from "./write-blocks";
import { shownMargins, writeComments, writeMargins, writeNotes } from "./write-margins";
import { child, descendants } from "./xml";

const NO_PART: Part = { root: undefined, relationships: [] };

/** The body, and after it the notes, comments, headers and footers. */
export async function readDocx(bytes: Buffer, fileName: string): Promise<DocumentText> {
  const office = await openPackage(bytes, fileName);
  const main = await readMainPart(office, fileName);

  async function readRelated(type: string, ids?: ReadonlySet<string>): Promise<Part[]> {
    const parts: Part[] = [];
    for (const related of main.relationships) {
      if (related.type !== type || ids?.has(related.id) === false) continue;
      const part = await office.read(related.partName);
      // Reading on without it would drop numbers or notes unnoticed.
      if (!part.root && type !== "settings") throw refusal("damaged", fileName);
      parts.push(part);
    }
    return parts;
  }
  const readOne = async (type: string): Promise<Part> => (await readRelated(type))[0] ?? NO_PART;

  const body = child(main.root, "body");
  const sections = descendants(body, "sectPr");
  const settings = (await readOne("settings")).root;
  const comments = await readOne("comments");
  const styles = new Styles((await readOne("styles")).root);
  const findings = new Findings();
  const shared: Shared = {
    styles,
    findings,
    lists: new ListDefinitions((await readOne("numbering")).root, styles),
    notes: new NoteReferences(sections, settings),
    comments: new Comments(comments.root, (await readOne("commentsExtended")).root),
  };

  const bodyText = writeBlocks(body, beginBody(shared, main));
  if (!findings.hasText) throw explainNoText(findings, fileName);
  const margins = shownMargins(sections, settings);
  const passages: Passage[] = [
    bodyText,
    ...writeNotes("footnote", await readOne("footnotes"), shared),
    ...writeNotes("endnote", await readOne("endnotes"), shared),
    ...writeComments(comments, shared),
    ...writeMargins("header", await readRelated("header", margins), shared),
    ...writeMargins("footer", await readRelated("footer", margins), shared),
  ];
  return {
    format: "docx",
    ...joinPassages(passages, "\n\n"),
    pages: null,
    notices: findings.notices(),
  };
}

/** Its name varies: Word for the web has written "document2.xml". */
async function readMainPart(office: OfficePackage, fileName: string): Promise<Part> {
  const { relationships } = await office.read("");
  const name = relationships.find(({ type }) => type === "officeDocument")?.partName;
  if (name?.startsWith("xl/")) throw refusal("workbook", fileName);
  const kind = zippedKindOf(office.paths);
  if (kind !== "word" && (kind || !name)) throw wrongKind(kind ?? "zip", fileName);

  const main = await office.read(name ?? "word/document.xml");
  if (main.root?.name !== "document") throw refusal("damaged", fileName);
  return main;
}

function explainNoText(findings: Findings, fileName: string): UnreadableDocument {
  if (findings.count("unconverted") > 0) return refusal("unconverted", fileName);
  const hasPictures = findings.count("picture") + findings.count("object") > 0;
  return refusal(hasPictures ? "pastedPictures" : "empty", fileName);
}
