import { child, descendants, isTrue, valueAt } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { BLACK, colourOf, isAlike } from "./colours";

/** In points. Anything thinner is a rule, and covers no words. */
const THINNEST_COVER = 6;
const UNITS_A_POINT = 12_700;
const BLACK_BY_NAME = /^(?:black|tx1|dk1|windowText)\b/;
/** A black box with any other words in it is a banner or a callout. */
const LABEL_OF_A_COVER = /^[^\p{L}\d]*(?:redacted\b.{0,40})?$/iu;

/** Whether it is a black shape in front of the text. Which words it covers takes a page to tell. */
export function mayCoverText(drawing: XmlNode): boolean {
  const label = descendants(drawing, "t").map(({ text }) => text);
  if (!couldLabelCover(label.join(""))) return false;
  const anchor = child(drawing, "anchor");
  if (anchor) return isBlackShape(anchor);
  return drawing.children.some(isOldBlackShape);
}

export function couldLabelCover(words: string): boolean {
  return LABEL_OF_A_COVER.test(words.trim());
}

function isBlackShape(anchor: XmlNode): boolean {
  if (isTrue(anchor.attributes.behindDoc) || !child(anchor, "wrapNone")) return false;
  const { cx, cy } = child(anchor, "extent")?.attributes ?? {};
  if (Math.min(Number(cx), Number(cy)) < THINNEST_COVER * UNITS_A_POINT) return false;
  return descendants(anchor, "wsp").some((shape) => {
    const outline = child(shape, "spPr");
    if (
      child(outline, "noFill") ||
      /line|connector/i.test(child(outline, "prstGeom")?.attributes.prst ?? "")
    )
      return false;
    const fill = child(outline, "solidFill") ?? child(shape, "style", "fillRef");
    const [colour] = fill?.children ?? [];
    return fill?.attributes.idx !== "0" && !child(colour, "lumOff") && isBlack(valueAt(colour));
  });
}

/** In the form that Word used before 2010. */
function isOldBlackShape({ name, attributes }: XmlNode): boolean {
  const { style = "", fillcolor, filled } = attributes;
  const isInFront = /position:\s*absolute/.test(style) && !/z-index:\s*-/.test(style);
  const sides = [...style.matchAll(/(?:^|;)(?:width|height):([\d.]+)pt/g)];
  const isThin = sides.some(([, points]) => Number(points) < THINNEST_COVER);
  return name.endsWith("rect") && isInFront && !isThin && filled !== "f" && isBlack(fillcolor);
}

function isBlack(value = ""): boolean {
  const colour = colourOf(value.replace("#", "").slice(0, 6));
  return colour ? isAlike(colour, BLACK) : BLACK_BY_NAME.test(value);
}
