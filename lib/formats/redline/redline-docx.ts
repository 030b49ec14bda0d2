import { type ProposedChange, withoutMarks } from "@/lib/core/output-formats/changes";
import { linksOf } from "../office/package";
import type { XmlNode } from "../office/xml";
import { readBody } from "./body-text";
import { mainListAbove, numberAsMainClause } from "./clause-numbering";
import { closeGaps } from "./close-gaps";
import { element, parentOf, textElement } from "./elements";
import { nextStyles, type Stamp } from "./paragraph-marks";
import { placeChanges, type Placement, type Wording } from "./place-changes";
import { scrubProperties } from "./scrub-properties";
import { trackRevisions } from "./track-revisions";
import { type Surroundings, Tracker } from "./tracker";
import { WordPackage } from "./word-package";

const COLOURS = { Critical: "AB2A20", Material: "7D5200", Minor: "625E55" };

export async function placeInDocx(bytes: Uint8Array, changes: Wording[]): Promise<Placement[]> {
  const file = await WordPackage.open(bytes);
  // A file that cannot be scrubbed is to be found out now, and not when it is downloaded.
  await scrubProperties(file);
  return placeChanges(readBody(file.main.root), changes);
}

/** A `note` is written for the other side, and goes into every copy. */
export type RedlineChange = ProposedChange | (Wording & { note: string });

/** The copy for the other side names nobody and gives no reasons. */
export type RedlineCopy = { for: "other_side" } | { for: "us"; author: string };

/** A file that lacked one of the changes would pass for the whole redline, so none is made. */
export class ChangeNotPlaced extends Error {
  constructor(
    readonly index: number,
    readonly problem: string,
  ) {
    super(problem);
  }
}

/** The same file, with the changes tracked. Our own copy has a comment on each. */
export async function redlineDocx(
  bytes: Uint8Array,
  changes: RedlineChange[],
  copy: RedlineCopy,
): Promise<Buffer> {
  const file = await WordPackage.open(bytes);
  if (copy.for === "other_side") await scrubProperties(file);
  const body = readBody(file.main.root);
  const edits = placeChanges(body, changes).flatMap((placement, index) => {
    if ("problem" in placement) throw new ChangeNotPlaced(index, placement.problem);
    const isRemoval = withoutMarks(changes[index]?.replace ?? "").trim() === "";
    return placement.edits.map((edit) => ({
      ...edit,
      index,
      isRemoval: isRemoval && !edit.insert,
    }));
  });
  // A new clause comes after any words that are added to the end of the last one.
  const isNew = ({ index }: { index: number }): number => Number(changes[index]?.find === "");
  edits.sort((a, b) => a.from - b.from || isNew(a) - isNew(b));
  closeGaps(body, edits);

  const stamp = await stampFor(
    file,
    copy.for === "us" ? copy.author : unusedAuthor(file.main.root),
  );
  const [styles] = await file.read(/^styles$/);
  const around = { stamp, links: linksOf(file.main), nextStyles: nextStyles(styles?.root) };
  const added = edits.filter(isNew);
  const mainList = added[0] && (await mainListAbove(file, body, added[0].from));
  const tracker = new Tracker(body, around);
  const made = changes.map((): XmlNode[] => []);
  for (const edit of edits.toReversed()) made[edit.index]?.unshift(...tracker.apply(edit));
  for (const { index } of added) {
    const paragraphs = (made[index] ?? []).map(parentOf).filter(({ name }) => name === "p");
    if (mainList) numberAsMainClause(paragraphs, mainList, stamp);
  }
  await deleteNotes(file, tracker.deletedNotes, around);
  await trackRevisions(file);

  const remarks = changes.map((change) => remarkOn(change, copy));
  if (remarks.every((runs) => runs.length === 0)) return file.save();

  const comments = await file.editOrAdd("comments");
  remarks.forEach((runs, index) => {
    const [first, last] = [made[index]?.[0], made[index]?.at(-1)];
    if (!first || !last || runs.length === 0) return;
    const attributes = stamp();
    const mark = element("r", {}, [element("annotationRef")]);
    comments.append(element("comment", attributes, [element("p", {}, [mark, ...runs])]));
    anchorComment(attributes.id, first, last);
  });
  return file.save();
}

async function stampFor(file: WordPackage, author: string): Promise<Stamp> {
  const date = new Date().toISOString().replace(/\.\d+/, "");
  const parts = [file.main, ...(await file.read(/^(?:comments|footnotes|endnotes)$/))];
  let lastId = 0;
  for (const { written } of parts.flatMap(({ root }) => root.all())) {
    // A drawing's id has no prefix. It is random, and in another sequence.
    for (const key in written)
      if (key.endsWith(":id")) lastId = Math.max(lastId, Number(written[key]) || 0);
  }
  return () => ({ id: String((lastId += 1)), author, date });
}

/** Strikes out the text of each note whose mark was deleted, so that the reader sees it go. */
async function deleteNotes(
  file: WordPackage,
  references: XmlNode[],
  around: Surroundings,
): Promise<void> {
  const deleted = new Set(references.map(({ name, attributes }) => `${name} ${attributes.id}`));
  for (const part of await file.read(/^(?:footnotes|endnotes)$/)) {
    for (const note of part.root.children) {
      if (!deleted.has(`${note.name}Reference ${note.attributes.id}`)) continue;
      file.editText(part);
      const text = readBody(note);
      const all = { from: 0, to: text.text.length, insert: "" };
      new Tracker(text, { ...around, links: linksOf(part) }).apply(all);
    }
  }
}

/** Word's own name for nobody. Earlier rounds may have it too, and must stay apart from this one. */
function unusedAuthor(root: XmlNode): string {
  const taken = new Set(root.all().map(({ attributes }) => attributes.author));
  let author = "Author";
  for (let number = 2; taken.has(author); number += 1) author = `Author ${number}`;
  return author;
}

/** The runs of a change's comment. None if it has no comment in this copy. */
function remarkOn(change: RedlineChange, copy: RedlineCopy): XmlNode[] {
  const plain = (text: string): XmlNode =>
    element("r", {}, [textElement("t", text.replace(/\s+/g, " "))]);
  if ("note" in change) return change.note ? [plain(change.note)] : [];
  if (copy.for === "other_side") return [];
  const { severity, reason } = change;
  const look = element("rPr", {}, [element("b"), element("color", { val: COLOURS[severity] })]);
  return [element("r", {}, [look, textElement("t", `${severity}: `)]), plain(reason)];
}

function anchorComment(id: string, first: XmlNode, last: XmlNode): void {
  const outer = (node: XmlNode): XmlNode =>
    /^(?:ins|moveTo)$/.test(parentOf(node).name) ? parentOf(node) : node;
  outer(first).before(element("commentRangeStart", { id }));
  outer(last).after(
    element("commentRangeEnd", { id }),
    element("r", {}, [element("commentReference", { id })]),
  );
}
