import { type Addition, readAdditions } from "./annotations";
import type { Pdf } from "./open-pdf";
import { plainForms, readPageText } from "./page-text";
import { restoreHyphens } from "./restore-hyphens";
import { type Survey, surveyPage } from "./survey-page";

export type Condition = "text" | "recognised" | "partial" | "blank" | "scanned" | "damaged";

export interface Page {
  number: number;
  condition: Condition;
  text: string;
  additions: Addition[];
}

/** A court's filing stamp, a Bates number or an envelope id on a scan comes to less than this. */
const LONGEST_STAMP = 250;
const MOSTLY = 0.5;
/** With fewer shapes a page is ruled or boxed. With more, its letters may be drawn as outlines. */
const FEWEST_OUTLINES = 100;
const MOST_NONSENSE = 0.2;
const NONSENSE = /[\p{Co}\p{Cn}\ufffd]|[^\P{Cc}\s]/gu;

export async function readPage(pdf: Pdf, number: number): Promise<Page> {
  try {
    const page = await pdf.getPage(number);
    const survey = await surveyPage(page);
    const { text, complete } = restoreHyphens(await readPageText(page), plainForms(survey.drawn));
    const condition = conditionOf(text.replace(/\s/g, ""), survey, complete && !survey.hasLostText);
    const additions = await readAdditions(page);
    page.cleanup();
    // A sign with no meaning stays visible, since it may stand for a digit.
    const shown = condition === "scanned" ? "" : text.replace(NONSENSE, "\ufffd");
    return { number, condition, text: shown, additions };
  } catch {
    return { number, condition: "damaged", text: "", additions: [] };
  }
}

function conditionOf(characters: string, survey: Survey, isComplete: boolean): Condition {
  const { length } = characters;
  if ((characters.match(NONSENSE)?.length ?? 0) > length * MOST_NONSENSE) return "scanned";
  if (!isComplete) return length > 0 ? "partial" : "scanned";
  if (length > 0 && survey.hasInvisibleText && survey.pictured > MOSTLY) return "recognised";
  if (length < LONGEST_STAMP && survey.pictured > MOSTLY) return "scanned";
  if (length > 0) return "text";
  if (survey.pictured > 0 || survey.shapes > FEWEST_OUTLINES) return "scanned";
  return "blank";
}
