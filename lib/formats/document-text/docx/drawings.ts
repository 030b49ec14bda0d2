import { descendants } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { excerpt } from "../phrases";
import type { Findings } from "./findings";

const OBJECTS = ["OLEObject", "chart", "relIds"];
const PICTURES = ["blip", "imagedata"];
const LONGEST_DESCRIPTION = 200;

/** What stands in the text for a drawing. Nothing does for a line, a shape or a text box. */
export function describeDrawing(drawing: XmlNode, findings: Findings): string {
  const has = (name: string): boolean => descendants(drawing, name).length > 0;
  if (has("txbxContent")) return "";

  const watermark = descendants(drawing, "textpath").find(({ attributes }) => attributes.string);
  if (watermark) return `[watermark or WordArt: ${watermark.attributes.string}]`;
  if (OBJECTS.some(has)) {
    findings.add("object");
    return "[embedded object, not read]";
  }
  if (!PICTURES.some(has)) return "";
  findings.add("picture");
  const description = descendants(drawing, "docPr")[0]?.attributes.descr;
  return description ? `[picture: ${excerpt(description, LONGEST_DESCRIPTION)}]` : "[picture]";
}
