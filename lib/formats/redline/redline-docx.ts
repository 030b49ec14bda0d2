import type { Element } from "@xmldom/xmldom";
import { type ProposedChange, withoutMarks } from "@/lib/core/output-formats/changes";
import { readBody } from "./body-text";
import { closeGaps } from "./close-gaps";
import { nextStyles, type Stamp } from "./paragraph-marks";
import { placeChanges, type Placement, type Wording } from "./place-changes";
import { scrubProperties } from "./scrub-properties";
import { trackRevisions } from "./track-revisions";
import { type Surroundings, Tracker } from "./tracker";
import { WordPackage } from "./word-package";
import { elementsOf, insertAfter, parentOf, type WordXml } from "./xml";

const COLOURS = { Critical: "AB2A20", Material: "7D5200", Minor: "625E55" };

export async function placeInDocx(bytes: Uint8Array, changes: Wording[]): Promise<Placement[]> {
  const file = await WordPackage.open(bytes);
  // A file that cannot be scrubbed is to be found out now, and not when it is downloaded.
  scrubProperties(file);
  return placeChanges(readBody(file.main()), changes);
}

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
  changes: ProposedChange[],
  copy: RedlineCopy,
): Promise<Buffer> {
  const file = await WordPackage.open(bytes);
  if (copy.for === "other_side") scrubProperties(file);
  const main = file.main();
  const body = readBody(main);
  const edits = placeChanges(body, changes).flatMap((placement, index) => {
    if ("problem" in placement) throw new ChangeNotPlaced(index, placement.problem);
    const isRemoval = withoutMarks(changes[index]?.replace ?? "").trim() === "";
    return placement.edits.map((edit) => ({
      ...edit,
      index,
      isRemoval: isRemoval && !edit.insert,
    }));
  });
  edits.sort((a, b) => a.from - b.from);
  closeGaps(body, edits);

  const stamp = stampFor(file, copy.for === "us" ? copy.author : unusedAuthor(main));
  const around = { stamp, links: file.links(), nextStyles: nextStyles(file.read("styles")) };
  const tracker = new Tracker(main, body, around);
  const made = changes.map((): Element[] => []);
  for (const edit of edits.toReversed()) made[edit.index]?.unshift(...tracker.apply(edit));
  deleteNotes(file, tracker.deletedNotes, around);
  trackRevisions(file);

  if (copy.for === "other_side") return file.save();

  const comments = file.partOrNew("comments");
  changes.forEach((change, index) => {
    const [first, last] = [made[index]?.[0], made[index]?.at(-1)];
    if (!first || !last) return;
    const attributes = stamp();
    comments.root.appendChild(commentOn(comments, change, attributes));
    anchorComment(main, attributes.id, first, last);
  });
  return file.save();
}

function stampFor(file: WordPackage, author: string): Stamp {
  const date = new Date().toISOString().replace(/\.\d+/, "");
  const parts = [file.main(), file.read("comments"), file.read("footnotes"), file.read("endnotes")];
  let lastId = Math.max(...parts.map((part) => part?.highestId() ?? 0));
  return () => ({ id: String((lastId += 1)), author, date });
}

/** Strikes out the text of each note whose mark was deleted, so that the reader sees it go. */
function deleteNotes(file: WordPackage, references: Element[], around: Surroundings): void {
  const main = file.main();
  for (const kind of ["footnote", "endnote"] as const) {
    const ofKind = references.filter(({ localName }) => localName === `${kind}Reference`);
    const ids = new Set(ofKind.map((reference) => main.get(reference, "id")));
    const part = ids.size > 0 && file.part(`${kind}s`);
    if (!part) continue;
    const links = file.links(`${kind}s`);
    for (const note of elementsOf(part.root).filter((one) => ids.has(part.get(one, "id")))) {
      const text = readBody(part, note);
      const all = { from: 0, to: text.text.length, insert: "" };
      new Tracker(part, text, { ...around, links }).apply(all);
    }
  }
}

/** Word's own name for nobody. Earlier rounds may have it too, and must stay apart from this one. */
function unusedAuthor(xml: WordXml): string {
  const elements = [...xml.document.getElementsByTagName("*")];
  const taken = new Set(elements.map((element) => xml.get(element, "author")));
  let author = "Author";
  for (let number = 2; taken.has(author); number += 1) author = `Author ${number}`;
  return author;
}

function commentOn(
  xml: WordXml,
  { severity, reason }: ProposedChange,
  attributes: Record<string, string>,
): Element {
  const look = xml.create("rPr", {}, [
    xml.create("b"),
    xml.create("color", { val: COLOURS[severity] }),
  ]);
  const runs = [
    xml.create("r", {}, [xml.create("annotationRef")]),
    xml.create("r", {}, [look, xml.text("t", `${severity}: `)]),
    xml.create("r", {}, [xml.text("t", reason.replace(/\s+/g, " "))]),
  ];
  return xml.create("comment", attributes, [xml.create("p", {}, runs)]);
}

function anchorComment(xml: WordXml, id: string, first: Element, last: Element): void {
  const [start, end] = [first, last].map((element) =>
    /^(?:ins|moveTo)$/.test(parentOf(element).localName ?? "") ? parentOf(element) : element,
  ) as [Element, Element];
  parentOf(start).insertBefore(xml.create("commentRangeStart", { id }), start);
  insertAfter(xml.create("r", {}, [xml.create("commentReference", { id })]), end);
  insertAfter(xml.create("commentRangeEnd", { id }), end);
}
