import { child, descendants, type MaybeNode } from "@/lib/formats/office/find";
import { OfficePackage, type Part, related } from "@/lib/formats/office/package";
import { TooLarge } from "@/lib/formats/office/xml";
import { zippedKindOf } from "@/lib/formats/plain-text/file-kind";
import { joinPassages, type Passage } from "../passage";
import { refusal, wrongKind } from "../refusals";
import type { DocumentText, UnreadableDocument } from "../types";
import { Comments } from "./comments";
import { Findings } from "./findings";
import { NoteReferences } from "./note-references";
import { ListDefinitions } from "./numbering/definitions";
import { beginBody, type Shared } from "./story";
import { Styles } from "./styles";
import { writeBlocks } from "./write-blocks";
import { shownMargins, writeComments, writeMargins, writeNotes } from "./write-margins";

const NO_PART: Part = { name: "", root: undefined, relationships: [], listing: undefined };

/** The body, and after it the notes, comments, headers and footers. */
export async function readDocx(bytes: Buffer, fileName: string): Promise<DocumentText> {
  const refuse = (error: unknown): never => {
    throw refusal(error instanceof TooLarge ? "tooMuchText" : "damaged", fileName);
  };
  const office = await OfficePackage.open(bytes).catch(refuse);
  if (office.files.some((file) => file.encrypted)) throw refusal("password", fileName);

  async function read(partName: string): Promise<Part> {
    const part = await office.read(partName).catch(refuse);
    chooseAlternatives(part.root);
    return part;
  }
  const main = await read(mainPartName(office, await read(""), fileName));
  if (main.root?.name !== "document") throw refusal("damaged", fileName);

  async function readRelated(type: string, ids?: ReadonlySet<string>): Promise<Part[]> {
    const parts: Part[] = [];
    for (const link of main.relationships) {
      if (link.type !== type || ids?.has(link.id) === false) continue;
      const part = await read(link.partName);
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
function mainPartName({ files }: OfficePackage, top: Part, fileName: string): string {
  const name = related(top, "officeDocument")?.partName;
  if (name?.startsWith("xl/")) throw refusal("workbook", fileName);
  const kind = zippedKindOf(files.map(({ path }) => path));
  if (kind !== "word" && (kind || !name)) throw wrongKind(kind ?? "zip", fileName);
  return name ?? "word/document.xml";
}

/** Word stores a drawing twice, for new readers and for old ones. */
function chooseAlternatives(root: MaybeNode): void {
  for (const alternatives of descendants(root, "AlternateContent")) {
    chooseAlternatives(alternatives);
    const [choice, fallback] = [child(alternatives, "Choice"), child(alternatives, "Fallback")];
    // A choice that needs an extension may hold only that extension's markup, such as an emoji.
    const isKnown = ["t", "drawing"].some((name) => descendants(choice, name).length > 0);
    alternatives.children = (isKnown ? choice : (fallback ?? choice))?.children ?? [];
  }
}

function explainNoText(findings: Findings, fileName: string): UnreadableDocument {
  if (findings.count("unconverted") > 0) return refusal("unconverted", fileName);
  const hasPictures = findings.count("picture") + findings.count("object") > 0;
  return refusal(hasPictures ? "pastedPictures" : "empty", fileName);
}
