import { child } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import type { Shape } from "../converted/elements";
import { NEARLY_OPAQUE } from "../docx/covers/float";
import { colourIn, type OdtStyles, pointsOf } from "./styles";

const SOLID = /^(?:frame|rect|ellipse|circle|polygon|path|custom-shape)$/;
const ORIGINS: Partial<Record<string, Shape["from"]>> = {
  paragraph: "paragraph",
  "paragraph-content": "paragraph",
  "page-content": "margin",
  page: "page",
};

/** Nothing unless it is filled or is a picture, and is in front of the text. */
export function shapeInFront(drawing: XmlNode, styles: OdtStyles): Shape | undefined {
  const style = styles.properties("graphic", drawing, "graphic");
  const { width = "", height = "", y = "", "anchor-type": anchor } = drawing.attributes;
  const { wrap = "run-through", opacity = "100%", "vertical-pos": position = "from-top" } = style;
  const isInFront = wrap === "run-through" && style["run-through"] !== "background";
  if (!isInFront || anchor === "as-char" || !SOLID.test(drawing.name)) return undefined;

  const image = child(drawing, "image");
  const isPicture = image !== undefined;
  const background = colourIn(style["background-color"]);
  const { fill = drawing.name === "frame" && !background ? "none" : "solid" } = style;
  const isFilled = fill !== "none" && Number.parseFloat(opacity) >= 100 * NEARLY_OPAQUE;
  if (!isPicture && !isFilled) return undefined;
  const isPlain = !isPicture && fill === "solid";
  return {
    colour: isPlain ? (colourIn(style["fill-color"]) ?? background) : undefined,
    picture: image && (image.attributes.href ?? ""),
    isOutlined: !isPicture && (style.border ?? style.stroke) !== "none",
    width: pointsOf(width, 0),
    height: pointsOf(height, 0),
    top: pointsOf(y, 0),
    from: /top$/.test(position) ? ORIGINS[style["vertical-rel"] ?? "paragraph"] : undefined,
  };
}
