import { type Addition, type Annotation, describeAdditions } from "./annotations";
import type { Drawing, Picture } from "./drawing/drawing";
import { partColumns } from "./layout/columns";
import { fillBlanks } from "./layout/fill-blanks";
import { type Line, linesOf } from "./layout/lines";
import { inReadingOrder } from "./layout/reading-order";
import { type Stretch, stretchesOf } from "./marked-text";
import { isNonsense } from "./nonsense";
import type { Pdf } from "./open-pdf";
import { lookAtPage, within } from "./sight/look-at-page";
import type { Overlays } from "./sight/overlays";
import { MOSTLY, picturesBesideText, sharePictured } from "./sight/pictures";
import type { SeenLetter } from "./sight/seen-letter";

/**
 * A "scanned" page needs text recognition, and a "layered" one came with the result of that. An
 * "illustrated" one has real text, and beside it a picture that could hold words of its own.
 */
export type Condition =
  "text" | "illustrated" | "layered" | "partial" | "blank" | "scanned" | "damaged";

export interface Page {
  number: number;
  condition: Condition;
  stretches: Stretch[];
  additions: Addition[];
}

/** A page with what it was made from, which is too much to keep for every page. */
interface PageReading {
  page: Page;
  lines: readonly Line[];
  /** The letters that stand for words in a scan. */
  layer: ReadonlySet<SeenLetter>;
  /** The large ones that stand beside the text. */
  pictures: Picture[];
}

/** A court's filing stamp, a Bates number or an envelope id on a scan comes to less than this. */
const LONGEST_STAMP = 250;
const SPECK = 0.002;
/** Beside real text, fewer outlined letters are a logo. */
const MOST_OUTLINES_IN_LOGO = 100;
const FEWEST_OUTLINES = 5;

export async function readPage(pdf: Pdf, overlays: Overlays, number: number): Promise<PageReading> {
  try {
    const page = await pdf.getPage(number);
    const annotations: Annotation[] = await page.getAnnotations();
    const { drawing, covers, scans, watermarks } = await overlays.trace(page, annotations);
    const letters = lookAtPage(drawing, covers, annotations);
    const pictured = sharePictured(drawing.pictures, page);
    const layer = new Set([
      ...recognisedLayer(letters, drawing.pictures, pictured),
      ...within(scans, letters).filter(({ visibility }) => visibility !== "redacted"),
    ]);
    for (const letter of layer) letter.visibility = "seen";

    // A comment is listed after the page with its author, so that it is not taken for a term.
    const body = letters.filter((letter) => letter.source !== "comment");
    const lines = inReadingOrder(partColumns(fillBlanks(linesOf(body))), page.view);
    const stretches = stretchesOf(lines);
    const found = conditionOf(stretches, drawing, pictured, layer.size > 0);
    const pictures = found === "text" ? picturesBesideText(drawing, watermarks, page) : [];
    const condition = pictures.length > 0 ? "illustrated" : found;
    page.cleanup();
    const additions = describeAdditions(annotations, letters);
    const kept = condition === "scanned" ? [] : stretches;
    return { page: { number, condition, stretches: kept, additions }, lines, layer, pictures };
  } catch {
    const page: Page = { number, condition: "damaged", stretches: [], additions: [] };
    return { page, lines: [], layer: new Set(), pictures: [] };
  }
}

/** Text recognition lays what it read invisibly on the scan, which then has little other text. */
function recognisedLayer(
  letters: readonly SeenLetter[],
  pictures: readonly Picture[],
  pictured: number,
): SeenLetter[] {
  const hidden = letters.filter(({ visibility }) => visibility === "hidden");
  const layer = within(pictures, hidden);
  const others = letters.length - hidden.length;
  return layer.length > others || (pictured > MOSTLY && others < LONGEST_STAMP) ? layer : [];
}

function conditionOf(
  stretches: readonly Stretch[],
  { hasLostText, outlines }: Drawing,
  pictured: number,
  hasLayer: boolean,
): Condition {
  const text = stretches
    .filter(({ look }) => look?.visibility !== "hidden")
    .map((stretch) => stretch.text)
    .join("");
  const { length } = text.replace(/\s/g, "");
  if (isNonsense(text)) return "scanned";
  if (hasLostText) return hasLayer || length < LONGEST_STAMP ? "scanned" : "partial";
  if (hasLayer) return "layered";
  if (length < LONGEST_STAMP && pictured > MOSTLY) return "scanned";
  if (outlines > Math.max(length, MOST_OUTLINES_IN_LOGO)) return "scanned";
  if (length === 0 && (pictured > SPECK || outlines >= FEWEST_OUTLINES)) return "scanned";
  return stretches.length > 0 ? "text" : "blank";
}
