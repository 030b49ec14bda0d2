import { REDACTED } from "../docx/marks";
import { pointOn } from "./drawing/drawing";
import { boxAround, cornersOf, indexed, type Region, regionInside } from "./drawing/geometry";
import type { SeenLetter } from "./sight/seen-letter";

/** The little that is used of what PDF.js leaves untyped. */
export interface Annotation {
  id: string;
  rect: number[];
  quadPoints?: Float32Array | null;
  subtype?: string;
  titleObj?: { str: string };
  contentsObj?: { str: string };
  fieldType?: string;
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  checkBox?: boolean;
  exportValue?: string;
  radioButton?: boolean;
  buttonValue?: string;
  hidden?: boolean;
  password?: boolean;
}

export interface Addition {
  kind: "field" | "comment" | "insertion";
  text: string;
}

const TITLES = new Map<string | undefined, [Addition["kind"], string]>([
  ["Caret", ["insertion", "Insertion"]],
  ["FreeText", ["comment", "Text added"]],
]);
/** A pop-up repeats the comment that it belongs to, and a redaction may quote what it hides. */
const UNLISTED = ["Popup", "Link", "Redact"];
const NUMBERS_IN_A_QUAD = 8;

/** The parts of a page that the annotations of one kind mark. */
export function regionsMarked(annotations: readonly Annotation[], subtype: string): Region[] {
  return annotations.filter((annotation) => annotation.subtype === subtype).flatMap(markedRegions);
}

/** A box for each line of text that an annotation marks. */
function markedRegions({ quadPoints, rect }: Annotation): Region[] {
  if (!quadPoints) return [regionInside([cornersOf(rect)])];
  return Array.from({ length: quadPoints.length / NUMBERS_IN_A_QUAD }, (_, at) => {
    // PDF.js puts the top left corner first, and the bottom right one last.
    const [left = 0, top = 0, , , , , right = 0, bottom = 0] = quadPoints.slice(
      at * NUMBERS_IN_A_QUAD,
      (at + 1) * NUMBERS_IN_A_QUAD,
    );
    return regionInside([cornersOf([left, bottom, right, top])]);
  });
}

/** What was typed into a page's form, or added to it in a viewer. */
export function describeAdditions(
  annotations: readonly Annotation[],
  letters: readonly SeenLetter[],
): Addition[] {
  const redacted = indexed(
    letters
      .filter(({ visibility }) => visibility === "redacted")
      .map((letter) => ({ ...boxAround([pointOn(letter)]), letter })),
  );
  return annotations.flatMap((annotation) => {
    const covered = redacted.search(boxAround(cornersOf(annotation.rect)));
    const sources = covered.map(({ letter }) => letter.source);
    if (annotation.subtype === "Widget")
      return describeField(annotation, sources.includes("field"));
    if (annotation.subtype === "FreeText")
      return describeMarkup(annotation, sources.includes("comment"));
    // Viewers copy the words under a highlight into its comment.
    return describeMarkup(annotation, sources.length > 0);
  });
}

function describeField(field: Annotation, isCovered: boolean): Addition[] {
  const value = field.hidden || field.password ? "" : valueOf(field);
  if (value.trim() === "") return [];
  const name = field.alternativeText || field.fieldName;
  return [{ kind: "field", text: `[Form field “${name}”] ${isCovered ? REDACTED : value}` }];
}

function valueOf({ fieldValue, options, ...field }: Annotation): string {
  if (field.checkBox) return fieldValue !== "Off" && fieldValue === field.exportValue ? "☒" : "☐";
  if (field.radioButton && fieldValue !== field.buttonValue) return "";
  return [fieldValue ?? []]
    .flat()
    .map(
      (value) => options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value,
    )
    .join(", ");
}

function describeMarkup(
  { subtype = "", titleObj, contentsObj }: Annotation,
  isCovered: boolean,
): Addition[] {
  const contents = contentsObj?.str.replace(/\r\n?/g, "\n").trim() ?? "";
  if (contents === "" || UNLISTED.includes(subtype)) return [];
  const [kind, title] = TITLES.get(subtype) ?? ["comment", "Comment"];
  const author = titleObj?.str ? ` by ${titleObj.str}` : "";
  return [{ kind, text: `[${title}${author}] ${isCovered ? REDACTED : contents}` }];
}
