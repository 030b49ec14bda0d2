import type { MaybeNode } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { excerpt } from "../phrases";

/** Something true of a stretch of text, written round it as `[deleted by Ann]…[/deleted]`. */
export interface Mark {
  kind:
    | "inserted"
    | "deleted"
    | "hidden"
    | "struck through"
    | "underlined"
    | "redacted"
    | "placeholder"
    | "raised"
    | "lowered";
  /** Only a tracked change has one. */
  author?: string;
  moved?: boolean;
}

export interface Piece {
  text: string;
  /** Outermost first. */
  marks: readonly Mark[];
  /** The instruction of a field whose number is still to be counted. */
  numberField?: string;
  /** Where in a run it comes from, for a reader that keeps formatting. */
  source?: { node: XmlNode; sets: readonly MaybeNode[]; link?: string };
}

const TRACKED = new Map<string, Mark>([
  ["ins", { kind: "inserted" }],
  ["del", { kind: "deleted" }],
  ["moveTo", { kind: "inserted", moved: true }],
  ["moveFrom", { kind: "deleted", moved: true }],
  ["cellIns", { kind: "inserted" }],
  ["cellDel", { kind: "deleted" }],
]);
const LONGEST_NAME = 80;

export const REDACTED = "[redacted]";

export function authorOf(node: XmlNode): string {
  return excerpt(node.attributes.author ?? "", LONGEST_NAME) || "an unknown author";
}

/** The marks inside `node`: those round it, and its own if it is a tracked change. */
export function marksWithin(node: XmlNode, outer: readonly Mark[]): readonly Mark[] {
  const tracked = TRACKED.get(node.name);
  if (!tracked) return outer;
  const mark = { ...tracked, author: authorOf(node) };
  return outer.some((other) => isSame(other, mark)) ? outer : [...outer, mark];
}

/** The same for a row, a cell or a paragraph break, whose properties record its change. */
export function marksRecordedIn(properties: MaybeNode, outer: readonly Mark[]): readonly Mark[] {
  return (properties?.children ?? []).reduce((marks, node) => marksWithin(node, marks), outer);
}

export function hasMark(marks: readonly Mark[], kind: Mark["kind"]): boolean {
  return marks.some((mark) => mark.kind === kind);
}

/** Blacked-out words go no further than this, and one stand-in does for a whole bar. */
export function addPiece(pieces: Piece[], piece: Piece): void {
  const { marks } = piece;
  if (!hasMark(marks, "redacted")) {
    pieces.push(piece);
    return;
  }
  const isSameBar = (other: Piece | undefined): boolean =>
    other?.marks.length === marks.length &&
    marks.every((mark, at) => isSame(mark, other.marks[at]));
  if (pieces.at(-1)?.text.trim() === "" && isSameBar(pieces.at(-2))) pieces.pop();
  if (!isSameBar(pieces.at(-1))) pieces.push({ text: REDACTED, marks });
}

/** Neighbours share a mark, since Word splits text into runs for reasons of its own. */
export function writePieces(pieces: readonly Piece[], onMark?: (mark: Mark) => void): string {
  let written = "";
  let open: readonly Mark[] = [];
  for (const { text, marks } of [...pieces, { text: "", marks: [] }]) {
    const differs = open.findIndex((mark, at) => !isSame(mark, marks[at]));
    const kept = differs < 0 ? open.length : differs;
    const opened = marks.slice(kept);
    if (onMark) opened.forEach(onMark);
    written += open.slice(kept).reverse().map(closing).join("");
    written += opened.map(opening).join("") + text;
    open = marks;
  }
  return written;
}

function isSame(a: Mark, b: Mark | undefined): boolean {
  return a.kind === b?.kind && a.author === b.author && a.moved === b.moved;
}

function opening({ kind, author, moved }: Mark): string {
  if (kind === "redacted") return "";
  if (kind === "raised") return "^(";
  if (kind === "lowered") return "_(";
  const move = kind === "inserted" ? ", moved here" : ", moved elsewhere";
  return `[${kind}${author ? ` by ${author}` : ""}${moved ? move : ""}]`;
}

function closing({ kind }: Mark): string {
  if (kind === "redacted") return "";
  return kind === "raised" || kind === "lowered" ? ")" : `[/${kind}]`;
}
