import { type Addition, type Annotation, describeAdditions } from "./annotations";
import type { Drawing, Picture } from "./drawing/drawing";
import { tracePage } from "./drawing/trace-page";
import { partColumns } from "./layout/columns";
import { fillBlanks } from "./layout/fill-blanks";
import { linesOf } from "./layout/lines";
import { inReadingOrder } from "./layout/reading-order";
import { type Stretch, stretchesOf } from "./marked-text";
import { isNonsense } from "./nonsense";
import type { Layers, Pdf, PdfPage } from "./open-pdf";
import { lookAtPage, within } from "./sight/look-at-page";
import {
  hasLargePicture,
  opaquePartOf,
  picturesOverLetters,
  sharePictured,
} from "./sight/pictures";
import type { SeenLetter } from "./sight/seen-letter";

/** A "scanned" page needs text recognition, and a "recognised" one has had it already. */
export type Condition = "text" | "recognised" | "partial" | "blank" | "scanned" | "damaged";

export interface Page {
  number: number;
  condition: Condition;
  stretches: Stretch[];
  additions: Addition[];
  /** Whether a picture that could hold words of its own stands beside the text. */
  hasPicture?: boolean;
}

export interface Source {
  pdf: Pdf;
  layers: Layers;
  /** The same file, opened so that its pictures are decoded, which is slow. */
  withPictures: () => Promise<Pdf>;
}

/** A court's filing stamp, a Bates number or an envelope id on a scan comes to less than this. */
const LONGEST_STAMP = 250;
const MOSTLY = 0.5;
const SPECK = 0.002;
/** Beside real text, fewer outlined letters are a logo. */
const MOST_OUTLINES_IN_LOGO = 100;
const FEWEST_OUTLINES = 5;

export async function readPage(source: Source, number: number): Promise<Page> {
  try {
    const page = await source.pdf.getPage(number);
    const annotations: Annotation[] = await page.getAnnotations();
    const { drawing, covers } = await traceWithCovers(source, page, annotations);
    const letters = lookAtPage(drawing, covers, annotations);
    const pictured = sharePictured(drawing.pictures, page);
    const layer = recognisedLayer(letters, drawing.pictures, pictured);
    for (const letter of layer) letter.visibility = "seen";

    // A comment is listed after the page with its author, so that it is not taken for a term.
    const body = letters.filter((letter) => letter.source !== "comment");
    const lines = inReadingOrder(partColumns(fillBlanks(linesOf(body))), page.view);
    const stretches = stretchesOf(lines);
    const condition = conditionOf(stretches, drawing, pictured, layer.length > 0);
    page.cleanup();
    return {
      number,
      condition,
      stretches: condition === "scanned" ? [] : stretches,
      additions: describeAdditions(annotations, letters),
      hasPicture: condition === "text" && hasLargePicture(drawing, page),
    };
  } catch {
    return { number, condition: "damaged", stretches: [], additions: [] };
  }
}

/** Only its pixels tell a patch over some words from a signature that is written across them. */
async function traceWithCovers(
  { layers, withPictures }: Source,
  page: PdfPage,
  annotations: readonly Annotation[],
): Promise<{ drawing: Drawing; covers: Picture[] }> {
  const sketch = await tracePage(page, annotations, layers);
  const suspects = picturesOverLetters(sketch);
  // Pictures over most of the page are a watermark, or a scan with its text underneath.
  if (suspects.length === 0 || sharePictured(suspects, page) > MOSTLY) {
    return { drawing: sketch, covers: [] };
  }
  const decoded = await (await withPictures()).getPage(page.pageNumber);
  const drawing = await tracePage(decoded, annotations, layers);
  const covers = await Promise.all(
    picturesOverLetters(drawing).map((picture) => opaquePartOf(picture, decoded)),
  );
  decoded.cleanup();
  return { drawing, covers };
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
  if (hasLostText) return length < LONGEST_STAMP ? "scanned" : "partial";
  if (hasLayer) return "recognised";
  if (length < LONGEST_STAMP && pictured > MOSTLY) return "scanned";
  if (outlines > Math.max(length, MOST_OUTLINES_IN_LOGO)) return "scanned";
  if (length === 0 && (pictured > SPECK || outlines >= FEWEST_OUTLINES)) return "scanned";
  return stretches.length > 0 ? "text" : "blank";
}
