import { child, type MaybeNode } from "@/lib/formats/office/find";
import { type Passage, passage } from "../passage";
import { fillNumberFields } from "./fill-number-fields";
import { hasMark, type Mark, marksRecordedIn, type Piece, writePieces } from "./marks";
import type { ListNumber } from "./numbering/list-counter";
import type { Scope, Story } from "./story";

export const BREAK_IN_CELL = " <br> ";

interface Paragraph {
  properties: MaybeNode;
  /** Empty when there is only white space. */
  pieces: readonly Piece[];
  breakMarks: readonly Mark[];
}

/** With every tracked change accepted, and with every one rejected. */
interface Numbers {
  accepted?: ListNumber;
  original?: ListNumber;
}

export function writeParagraph(
  properties: MaybeNode,
  content: readonly Piece[],
  scope: Scope,
): Passage {
  const { story, inCell } = scope;
  const paragraph: Paragraph = {
    properties,
    pieces: content.some(({ text }) => text.trim() !== "") ? content : [],
    breakMarks: marksRecordedIn(child(properties, "rPr"), scope.marks),
  };
  const numbers = countParagraph(paragraph, story);
  paragraph.pieces = fillNumberFields(paragraph.pieces, properties, story);
  const pieces = [
    ...numberPieces(numbers, paragraph, story),
    ...paragraph.pieces,
    ...breakPieces(paragraph),
  ];
  const text = writePieces(pieces, (mark) => story.findings.addMark(mark)).trim();
  if (text === "") return passage("");

  const label = labelOf(numbers, paragraph, scope);
  if (inCell) return passage(text.replaceAll("|", "\\|").replaceAll("\n", BREAK_IN_CELL), label);
  const depth = (numbers.accepted ?? numbers.original)?.depth ?? 0;
  return passage("  ".repeat(depth) + text, label);
}

function countParagraph({ properties, pieces, breakMarks }: Paragraph, story: Story): Numbers {
  // Word gives no number to a paragraph that holds only a section break.
  if (pieces.length === 0 && child(properties, "sectPr")) return {};
  const without = (kind: Mark["kind"]): { text: boolean; break: boolean } => ({
    text: pieces.some(({ marks }) => !hasMark(marks, kind)),
    break: !hasMark(breakMarks, kind),
  });
  const formerProperties = child(properties, "pPrChange", "pPr") ?? properties;
  const formerPlace = child(properties, "numPr", "ins")
    ? undefined
    : story.lists.placeOf(formerProperties);
  return {
    accepted: story.accepted.next(story.lists.placeOf(properties), without("deleted")),
    original: story.original.next(formerPlace, without("inserted")),
  };
}

function numberPieces(
  { accepted, original }: Numbers,
  paragraph: Paragraph,
  story: Story,
): Piece[] {
  const number = accepted ?? original;
  if (!number?.text) return [];
  if (number.isApproximate) story.findings.add("unknownFormat");

  // The number of a clause that is new or gone goes inside that change.
  if (!accepted || !original) {
    const change = changeToWhole(paragraph, accepted ? "inserted" : "deleted");
    if (change) return [{ text: `${number.text} `, marks: change }];
  }
  if (accepted?.text === original?.text) return [{ text: `${number.text} `, marks: [] }];
  if (number.format === "bullet") return accepted ? [{ text: `${number.text} `, marks: [] }] : [];
  story.findings.add("renumbered");
  const former = `[formerly ${original?.text || "unnumbered"}] `;
  return [{ text: accepted ? `${accepted.text} ${former}` : former, marks: [] }];
}

/** A break that is added or removed splits or joins clauses, unless the whole paragraph goes with it. */
function breakPieces(paragraph: Paragraph): Piece[] {
  const { pieces, breakMarks } = paragraph;
  const changes = breakMarks.filter(({ author }) => author !== undefined);
  const isOwnChange = changes.some(({ kind }) => !changeToWhole(paragraph, kind));
  return pieces.length > 0 && isOwnChange ? [{ text: "[paragraph break]", marks: changes }] : [];
}

/** The tracked changes at the paragraph's start, if all of it is inserted or all of it deleted. */
function changeToWhole({ pieces, breakMarks }: Paragraph, kind: Mark["kind"]): Mark[] | undefined {
  const marks = pieces.length > 0 ? pieces.map((piece) => piece.marks) : [breakMarks];
  if (!marks.every((some) => hasMark(some, kind))) return undefined;
  return marks[0]?.filter(({ author }) => author !== undefined);
}

function labelOf(
  { accepted, original }: Numbers,
  { properties, pieces }: Paragraph,
  scope: Scope,
): string | undefined {
  const { outline, formerOutline, styles } = scope.story;
  if (!outline) return undefined;
  const text = pieces
    .filter(({ marks }) => !hasMark(marks, "deleted"))
    .map((piece) => piece.text)
    .join("")
    .trim();

  const label = accepted && outline.automatic(accepted);
  // A cell that starts like a number is more often an amount.
  const typed = label || scope.inCell ? undefined : outline.typed(text);
  const formerLabel = original ? formerOutline?.automatic(original) : formerOutline?.typed(text);
  if (label ?? typed) return label ?? typed;
  if (original && formerLabel) return `former ${formerLabel}`;
  const isHeading = styles.headingDepth(properties) !== undefined;
  return text !== "" && isHeading ? outline.heading(text) : undefined;
}
