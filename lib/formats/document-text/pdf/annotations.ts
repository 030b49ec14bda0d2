import type { PdfPage } from "./open-pdf";

/** The little that is used of what PDF.js leaves untyped. */
interface Annotation {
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
  kind: "field" | "comment" | "edit" | "redaction";
  text: string;
}

const TITLES = new Map<string | undefined, [Addition["kind"], string]>([
  ["StrikeOut", ["edit", "Text on this page struck out"]],
  ["Caret", ["edit", "Insertion"]],
  ["Redact", ["redaction", "Text on this page marked for redaction"]],
  ["FreeText", ["comment", "Text added"]],
]);

/** What was typed into a page's form, or added to it in a viewer. None of it is in the page's text. */
export async function readAdditions(page: PdfPage): Promise<Addition[]> {
  const annotations: Annotation[] = await page.getAnnotations();
  return annotations.flatMap((annotation) =>
    annotation.subtype === "Widget" ? describeField(annotation) : describeMarkup(annotation),
  );
}

function describeField(field: Annotation): Addition[] {
  const value = field.hidden || field.password ? "" : valueOf(field);
  const name = field.alternativeText || field.fieldName;
  return value.trim() === "" ? [] : [{ kind: "field", text: `[Form field “${name}”] ${value}` }];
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

function describeMarkup({ subtype, titleObj, contentsObj }: Annotation): Addition[] {
  // A pop-up repeats the comment that it belongs to.
  if (subtype === "Popup" || subtype === "Link") return [];
  const [kind, title] = TITLES.get(subtype) ?? ["comment", "Comment"];
  const contents = contentsObj?.str.replace(/\r\n?/g, "\n").trim() ?? "";
  if (kind === "comment" && contents === "") return [];
  const author = titleObj?.str ? ` by ${titleObj.str}` : "";
  return [{ kind, text: `[${title}${author}] ${contents}`.trimEnd() }];
}
