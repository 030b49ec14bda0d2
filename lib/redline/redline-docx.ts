import type { Element } from "@xmldom/xmldom";
import type { ProposedChange } from "../output-formats/changes";
import { readBody } from "./body-text";
import { placeChanges, type Placement } from "./place-changes";
import { scrubProperties } from "./scrub-properties";
import { Tracker } from "./tracker";
import { WordPackage } from "./word-package";
import { insertAfter, parentOf, type WordXml } from "./xml";

const COLOURS = { Critical: "AB2A20", Material: "7D5200", Minor: "625E55" };

export async function placeInDocx(
  bytes: Uint8Array,
  changes: ProposedChange[],
): Promise<Placement[]> {
  const file = await WordPackage.open(bytes);
  // A file that cannot be scrubbed is to be found out now, and not when it is downloaded.
  scrubProperties(file);
  return placeChanges(readBody(file.main()).text, changes);
}

/** The copy for the other side names nobody and gives no reasons. */
export type RedlineCopy = { for: "other_side" } | { for: "us"; author: string };

/** The same file, with the accepted changes tracked. Our own copy has a comment on each. */
export async function redlineDocx(
  bytes: Uint8Array,
  changes: (ProposedChange & { accepted: boolean })[],
  copy: RedlineCopy,
): Promise<Buffer> {
  const file = await WordPackage.open(bytes);
  if (copy.for === "other_side") scrubProperties(file);
  const main = file.main();
  const body = readBody(main);
  const author = copy.for === "us" ? copy.author : unusedAuthor(main);
  const date = new Date().toISOString().replace(/\.\d+/, "");
  let lastId = Math.max(main.highestId(), file.earlierComments()?.highestId() ?? 0);
  const stamp = (): Record<"id" | "author" | "date", string> => ({
    id: String((lastId += 1)),
    author,
    date,
  });

  // All of them are placed, so that each stands where it did when it was accepted.
  const edits = placeChanges(body.text, changes).flatMap((placement, index) =>
    "edits" in placement && changes[index]?.accepted
      ? placement.edits.map((edit) => ({ ...edit, index }))
      : [],
  );
  const tracker = new Tracker(main, body, stamp);
  const made = changes.map((): Element[] => []);
  for (const edit of edits.sort((a, b) => b.from - a.from))
    made[edit.index]?.unshift(...tracker.apply(edit));

  if (copy.for === "other_side") return file.save();

  const comments = file.comments();
  changes.forEach((change, index) => {
    const [first, last] = [made[index]?.[0], made[index]?.at(-1)];
    if (!first || !last) return;
    const attributes = stamp();
    comments.root.appendChild(commentOn(comments, change, attributes));
    anchorComment(main, attributes.id, first, last);
  });
  return file.save();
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
