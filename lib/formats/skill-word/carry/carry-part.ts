import type { TextEdit, TextRange } from "@/lib/core/skill-file";
import { lineBreakOf, lineEnd, lineStart } from "@/lib/core/skill-file/text";
import { asLines, type WordBlock } from "../blocks";
import type { Part } from "../layout/skill-parts";
import { type Unit, unitsOf } from "../layout/units";
import { Carrier } from "./carrier";
import { carryBlock, type Written } from "./carry-block";
import type { PartNotes } from "./carry-notes";
import { OpenItems } from "./open-items";

/** A block of the returned file, with what it was in the source unless it is new. */
export interface Entry {
  block: WordBlock;
  unit?: Unit;
  isMoved?: boolean;
}

interface Piece extends Written {
  /** Where it stood in the source. */
  place?: TextRange;
}

/** The text of a part, given its blocks as they now stand. What was not changed is copied. */
export function carryPart(part: Part, entries: readonly Entry[], notes: PartNotes): string {
  const { text: source } = part;
  const carrier = new Carrier(source, lineBreakOf(source), notes);
  const units = unitsOf(part.layout);
  if (!part.home?.isMarkdown) {
    const words = {
      from: 0,
      to: source.length,
      letters: units.flatMap((unit) => (unit.type === "paragraph" ? unit.letters : [])),
    };
    const returned = asLines(entries.map(({ block }) => block));
    return carrier.edited(
      words,
      carrier.edits(words, returned, { kind: "plain", lineBreak: "\n" }),
    );
  }

  const open = new OpenItems();
  const amid = amidLists(entries);
  const written = entries.map(({ block, unit }) => ({
    ...carryBlock(carrier, open, block, { unit, isAmidList: amid.has(block) }),
    place: unit,
  }));
  const unshown = unshownRanges(source, units);
  const noteEdits = notes.edits(carrier);
  const pieces: Piece[] = [];
  let next = 0;
  function addUnshownBefore(offset: number): void {
    for (; (unshown[next]?.from ?? Infinity) < offset; next += 1) {
      pieces.push(...unshownPiece(carrier, unshown[next] as TextRange, noteEdits));
    }
  }
  written.forEach((piece, at) => {
    if (piece.place && !entries[at]?.isMoved) addUnshownBefore(piece.place.from);
    pieces.push(piece);
  });
  addUnshownBefore(source.length);
  for (const text of notes.added(carrier)) pieces.push({ text, depth: 0, keepsShape: false });

  const places = [...units, ...unshown].sort((a, b) => a.from - b.from);
  return joinPieces(carrier, pieces, places);
}

/** The blocks, such as a proviso, after which a list goes on at a depth or with a count of its own. */
function amidLists(entries: readonly Entry[]): Set<WordBlock> {
  const amid = new Set<WordBlock>();
  let goesOn = false;
  for (const { block, unit } of entries.toReversed()) {
    const paragraph = block.type === "paragraph" ? block : undefined;
    const item = unit?.type === "paragraph" ? unit.item : undefined;
    if (paragraph?.number) {
      goesOn = paragraph.number.depth > 0 || (item !== undefined && item.isLazy && !item.isFirst);
    } else if (paragraph?.level) goesOn = false;
    else if (goesOn) amid.add(block);
  }
  return amid;
}

/** What lies between the units besides blank lines, such as rules and definitions. */
function unshownRanges(source: string, units: readonly Unit[]): TextRange[] {
  return [...units, { from: source.length }].flatMap(({ from: end }, at) => {
    const start = units[at - 1]?.to ?? 0;
    const gap = source.slice(start, end);
    const first = gap.search(/[^\s>]/);
    if (first < 0) return [];
    const last = gap.split("").findLastIndex((character) => /[^\s>]/.test(character));
    return { from: lineStart(source, start + first), to: lineEnd(source, start + last) };
  });
}

function unshownPiece(carrier: Carrier, place: TextRange, noteEdits: readonly TextEdit[]): Piece[] {
  const text = carrier.edited(place, noteEdits);
  return text.trim() === ""
    ? []
    : [{ text: text.replace(/[\r\n]+$/, ""), place, depth: 0, keepsShape: true }];
}

/** Pieces that were neighbours keep what was between them. */
function joinPieces(
  { source, newline }: Carrier,
  pieces: readonly Piece[],
  places: readonly TextRange[],
): string {
  const following = new Map(places.map((place, at) => [place, places[at + 1]]));
  const texts = pieces.map((piece, at) => {
    const last = pieces[at - 1];
    if (!last) return piece.text;
    const isAsBefore = last.keepsShape && piece.keepsShape;
    if (isAsBefore && last.place && piece.place && following.get(last.place) === piece.place) {
      return source.slice(last.place.to, piece.place.from) + piece.text;
    }
    return (
      newline +
      blankLineBetween(last, piece)
        .map((line) => line + newline)
        .join("") +
      piece.text
    );
  });
  const end = places.at(-1)?.to;
  const tail = end === undefined ? (pieces.length > 0 ? newline : source) : source.slice(end);
  return source.slice(0, places[0]?.from ?? 0) + texts.join("") + tail;
}

function blankLineBetween(last: Piece, { item, depth, text }: Piece): string[] {
  // Only a list that starts from 1, or has bullets, may follow a paragraph's last line directly.
  const canFollow = depth <= last.depth || !/^(?!1\D)\d/.test(item?.marker ?? "");
  if (item?.isTight && last.depth > 0 && canFollow) return [];
  const quoteOf = (lines: string): string | undefined => /^[ \t]*>/.exec(lines)?.[0];
  return [(quoteOf(last.text) && quoteOf(text)) ?? ""];
}
