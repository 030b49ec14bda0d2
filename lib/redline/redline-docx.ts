import type { Element } from "@xmldom/xmldom";
import type { ProposedChange } from "../output-formats/changes";
import { readBody } from "./body-text";
import { placeChanges, type Placement } from "./place-changes";
import { Tracker } from "./tracker";
import { WordPackage } from "./word-package";
import { insertAfter, parentOf, type WordXml } from "./xml";

const COLOURS = { Critical: "AB2A20", Material: "7D5200", Minor: "625E55" };

export async function placeInDocx(
  bytes: Uint8Array,
  changes: ProposedChange[],
): Promise<Placement[]> {
  return placeChanges(readBody((await WordPackage.open(bytes)).main()).text, changes);
}

/** The same file, with the accepted changes tracked, and a comment on each. */
export async function redlineDocx(
  bytes: Uint8Array,
  changes: (ProposedChange & { accepted: boolean })[],
  author: string,
): Promise<Buffer> {
  const file = await WordPackage.open(bytes);
  const [main, comments] = [file.main(), file.comments()];
  const body = readBody(main);
  const date = new Date().toISOString().replace(/\.\d+/, "");
  let lastId = Math.max(main.highestId(), comments.highestId());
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

  changes.forEach((change, index) => {
    const [first, last] = [made[index]?.[0], made[index]?.at(-1)];
    if (!first || !last) return;
    const attributes = stamp();
    comments.root.appendChild(commentOn(comments, change, attributes));
    anchorComment(main, attributes.id, first, last);
  });
  return file.save();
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
