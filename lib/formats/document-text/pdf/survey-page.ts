import { AnnotationMode, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { PdfPage } from "./open-pdf";

export interface Survey {
  /** The share of the page that pictures cover. */
  pictured: number;
  shapes: number;
  /** Text recognition lays what it read invisibly over the scan. */
  hasInvisibleText: boolean;
  /** Text in a font that PDF.js cannot load is dropped. */
  hasLostText: boolean;
  /** Every character, in the order of drawing. */
  drawn: string;
}

/** A number moves the pen. */
type Glyph = number | { unicode: string; width: number };

const INVISIBLE = 3;

/** What is drawn on a page, learnt without decoding any picture. */
export async function surveyPage(page: PdfPage): Promise<Survey> {
  const { fnArray, argsArray } = await page.getOperatorList({
    annotationMode: AnnotationMode.DISABLE,
  });
  const [left = 0, bottom = 0, right = 1, top = 1] = page.view;
  const pageArea = (right - left) * (top - bottom);

  const survey: Survey = {
    pictured: 0,
    shapes: 0,
    hasInvisibleText: false,
    hasLostText: false,
    drawn: "",
  };

  // A picture is drawn by stretching a square of size one, so a vast scale gives it away.
  const saved: number[] = [];
  let area = 1;
  let font = "";
  fnArray.forEach((operator, at) => {
    const args = argsArray[at];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(area);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) area = saved.pop() ?? 1;
    if (operator === OPS.transform || operator === OPS.paintFormXObjectBegin) {
      const [a, b, c, d] = operator === OPS.transform ? args : (args[0] ?? [1, 0, 0, 1]);
      area *= Math.abs(a * d - b * c);
      if (area > pageArea / 500) survey.pictured += area / pageArea;
    }
    if (operator === OPS.setFont) font = args[0];
    if (operator === OPS.showText) {
      const glyphs: Glyph[] = args[0];
      survey.drawn += glyphs.map(characterOf).join("");
      survey.hasLostText ||= glyphs.length === 0 && hasFailed(page, font);
    }
    if (operator === OPS.constructPath) survey.shapes += 1;
    if (operator === OPS.setTextRenderingMode && args[0] === INVISIBLE)
      survey.hasInvisibleText = true;
  });
  return survey;
}

function characterOf(glyph: Glyph): string {
  if (typeof glyph === "number") return "";
  return glyph.unicode === "\u00ad" && glyph.width === 0 ? "" : glyph.unicode;
}

/** A font that failed is kept as the message of its error. */
function hasFailed({ commonObjs }: PdfPage, font: string): boolean {
  return commonObjs.has(font) && typeof commonObjs.get(font) === "string";
}
