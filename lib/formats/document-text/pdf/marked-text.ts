import { channelsOf, type Colour } from "../docx/colours";
import { addPiece, type Mark, type Piece, writePieces } from "../docx/marks";
import type { Line } from "./layout/lines";
import { type Sign, spellLine } from "./layout/spell-line";
import { NONSENSE } from "./nonsense";
import type { SeenLetter } from "./sight/seen-letter";

/** Some text that looks the same throughout. White space between two stretches has no look. */
export interface Stretch {
  text: string;
  look?: Look;
}

interface Look {
  visibility: SeenLetter["visibility"];
  isRaised: boolean;
  strike: Shade | undefined;
  underline: Shade | undefined;
  isHeading: boolean;
}

/** A line that was added in a viewer is a "markup". */
type Shade = "black" | "colour" | "markup";

/** Which underlines mean something in a document, which depends on how it shows deletions. */
export interface Convention {
  strikesInBlack: boolean;
  strikes: boolean;
}

/** Of 255, between the strongest and the weakest of red, green and blue. */
const LEAST_COLOUR = 50;
const HEADING_SIZE = 1.15;
const ADDRESS = /^(?:https?:|www\.)|^\S+@\S+\.\w|^\S+\.(?:com|org|net|gov|edu)\b/;
/** Ligatures, and the shapes that Arabic letters and Chinese radicals take in a font. */
const GLYPH_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/g;

export function stretchesOf(lines: readonly Line[]): Stretch[] {
  const sizes = lines.flatMap(({ runs }) => runs.map(({ size }) => size)).sort((a, b) => a - b);
  const usualSize = sizes[Math.floor(sizes.length / 2)] ?? 0;
  const stretches: Stretch[] = [];
  let space = "";
  for (const line of lines) {
    const signs = spellLine(line);
    const isHeading = signs.every(
      ({ letter }) => !letter || letter.isBold || letter.size > usualSize * HEADING_SIZE,
    );
    for (const sign of signs) {
      const look = lookOf(sign, isHeading);
      const last = stretches.at(-1);
      if (!look) space += sign.text;
      else if (last?.look && isSame(last.look, look)) last.text += space + sign.text;
      else stretches.push({ text: last ? space : "" }, { text: sign.text, look });
      if (look) space = "";
    }
    space = "\n";
  }
  return stretches;
}

export function conventionOf(stretches: readonly Stretch[]): Convention {
  const strikes = new Set(stretches.map(({ look }) => look?.strike));
  const strikesInBlack = strikes.has("black") && !strikes.has("colour");
  return { strikesInBlack, strikes: strikesInBlack || strikes.has("colour") };
}

/** With the marks that a Word document's text has. */
export function writeMarked(
  stretches: readonly Stretch[],
  convention: Convention,
  onMark: (mark: Mark) => void,
): string {
  const marks = stretches.map((stretch) => marksOf(stretch, convention));
  const pieces: Piece[] = [];
  stretches.forEach(({ text, look }, at) => {
    const [before = [], own = [], after = []] = [marks[at - 1], marks[at], marks[at + 1]];
    const shared = before.filter((mark, depth) => mark.kind === after[depth]?.kind);
    addPiece(pieces, { text: plainForms(text), marks: look ? own : shared });
  });
  return writePieces(pieces, onMark);
}

function marksOf({ text, look }: Stretch, convention: Convention): Mark[] {
  if (!look) return [];
  if (look.visibility === "redacted") return [{ kind: "redacted" }];
  const marks: Mark[] = [];
  if (look.visibility === "hidden") marks.push({ kind: "hidden" });
  if (look.strike) marks.push({ kind: "struck through" });
  else if (isInsertion(text, look, convention)) marks.push({ kind: "underlined" });
  if (look.isRaised) marks.push({ kind: "raised" });
  return marks;
}

/** Headings, links and defined terms are underlined too, and that says nothing of a change. */
function isInsertion(text: string, look: Look, convention: Convention): boolean {
  if (look.underline === "markup") return true;
  if (look.underline === "black") return convention.strikesInBlack && !look.isHeading;
  if (look.underline === undefined || ADDRESS.test(text)) return false;
  return convention.strikes || !look.isHeading;
}

function lookOf({ letter, isRaised = false }: Sign, isHeading: boolean): Look | undefined {
  if (!letter) return undefined;
  const { visibility, strike, underline, isLink } = letter;
  return {
    visibility,
    isRaised,
    strike: strike && shadeOf(strike.colour),
    underline: underline && !isLink ? shadeOf(underline.colour) : undefined,
    isHeading: isHeading && underline !== undefined,
  };
}

function shadeOf(colour: Colour | undefined): Shade {
  if (colour === undefined) return "markup";
  const channels = channelsOf(colour);
  return Math.max(...channels) - Math.min(...channels) >= LEAST_COLOUR ? "colour" : "black";
}

function isSame(one: Look, other: Look): boolean {
  return (
    one.visibility === other.visibility &&
    one.isRaised === other.isRaised &&
    one.strike === other.strike &&
    one.underline === other.underline &&
    one.isHeading === other.isHeading
  );
}

/**
 * Only these forms are made plain, so that no raised 2 or ½ can become ordinary digits. A sign with
 * no meaning stays visible, since it may stand for a digit.
 */
function plainForms(text: string): string {
  return text
    .replace(GLYPH_FORMS, (form) => form.normalize("NFKC"))
    .normalize("NFC")
    .replace(NONSENSE, "\ufffd");
}
