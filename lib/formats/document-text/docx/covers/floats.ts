import { child, descendants, isTrue, type MaybeNode, valueAt } from "@/lib/formats/office/find";
import { XmlNode } from "@/lib/formats/office/xml";
import { BLACK, colourOf, WHITE } from "../colours";
import {
  couldCover,
  type Float,
  kindOf,
  LIKENESS,
  NEARLY_OPAQUE,
  type Paint,
  type Placing,
  THINNEST_COVER,
} from "./float";
import { oldFloat } from "./old-floats";

export const UNITS_A_POINT = 12_700;
const WHOLE = 100_000;
const UNITS_A_DEGREE = 60_000;
const FILLS = /^(?:no|solid|grad|patt|blip|grp)Fill$/;
const NOT_SOLID = /line|connector|arrow|brace|bracket|^arc$/i;
const BLACK_BY_NAME = /^(?:black|tx1|dk1|windowText)$/;
const WHITE_BY_NAME = /^(?:white|bg1|lt1|window)$/;

/** What in a `drawing`, a `pict` or an `object` could hide the text round it. */
export function floatsIn(drawing: XmlNode): Float[] {
  const label = descendants(drawing, "t")
    .map(({ text }) => text)
    .join("");
  return drawing.children.flatMap(
    (node) => (node.name === "anchor" ? floatAt(node, label) : oldFloat(node, label)) ?? [],
  );
}

/** For older readers, Word saves a picture of pen strokes. It tells a scribble from handwriting. */
export function keepLikenessOfInk(choice: MaybeNode, fallback: MaybeNode): void {
  const id =
    descendants(fallback, "blip")[0]?.attributes.embed ??
    descendants(fallback, "imagedata")[0]?.attributes.id;
  if (!id) return;
  for (const ink of descendants(choice, "contentPart")) ink.append(new XmlNode(LIKENESS, { id }));
}

function floatAt(anchor: XmlNode, label: string): Float | undefined {
  if (!child(anchor, "wrapNone") || isTrue(child(anchor, "docPr")?.attributes.hidden))
    return undefined;
  const shapes = descendants(anchor, "wsp");
  const paints = shapes.flatMap((shape) => paintOf(shape) ?? []);
  const pictures = descendants(anchor, "pic")
    .flatMap((picture) => descendants(picture, "blip"))
    .filter((blip) => !child(blip, "clrChange") && isOpaque(child(blip, "alphaModFix")))
    .map(({ attributes }) => attributes.embed ?? "");
  for (const ink of descendants(anchor, "contentPart"))
    pictures.push(child(ink, LIKENESS)?.attributes.id ?? "");
  const hasChart = descendants(anchor, "chart").length > 0;
  if (paints.length + pictures.length === 0 && !hasChart) return undefined;

  const kinds = paints.map((paint) => kindOf(paint, label));
  const float: Float = {
    ...placingsOf(anchor, Math.max(0, ...shapes.map(strokeOf))),
    kind: kinds.find((kind) => kind !== "other") ?? "other",
    isBehind: isTrue(anchor.attributes.behindDoc),
    pictures: paints.length > 0 ? [] : pictures,
  };
  return couldCover(float, paints[0]?.isOutlined ?? false) ? float : undefined;
}

/** A thick stroke reaches beyond the shape's own size, which is also given before any turn. */
function placingsOf(anchor: XmlNode, stroke: number): Pick<Float, "across" | "down"> {
  const { cx, cy } = child(anchor, "extent")?.attributes ?? {};
  const [width, height] = [Number(cx) / UNITS_A_POINT, Number(cy) / UNITS_A_POINT];
  const degrees = Number(descendants(anchor, "xfrm")[0]?.attributes.rot ?? 0) / UNITS_A_DEGREE;
  const radians = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.abs(Math.sin(radians)), Math.abs(Math.cos(radians))];
  const placing = (name: string, given: number, size: number): Placing => {
    const [position] = descendants(anchor, name);
    const offset = Number(child(position, "posOffset")?.text ?? 0) / UNITS_A_POINT;
    return {
      from: position?.attributes.relativeFrom ?? "",
      at: child(position, "align")?.text ?? offset - (size - given) / 2,
      size,
    };
  };
  return {
    across: placing("positionH", width, width * cos + height * sin + stroke),
    down: placing("positionV", height, height * cos + width * sin + stroke),
  };
}

/** Nothing if the text shows through it. */
function paintOf(shape: XmlNode): Paint | undefined {
  const properties = child(shape, "spPr");
  const form = child(properties, "prstGeom")?.attributes.prst ?? "";
  const outline = fillOf(child(properties, "ln"), child(shape, "style", "lnRef"));
  const inside = fillOf(properties, child(shape, "style", "fillRef"));
  const isStroke = !inside || NOT_SOLID.test(form);
  const fill = isStroke ? strokeOf(shape) > 0 && outline : inside;
  if (!fill || !descendants(fill, "alpha").every(isOpaque)) return undefined;
  return {
    fill: colourIn(fill),
    isOutlined: outline !== undefined && colourIn(outline) !== colourIn(fill),
    isPlain: isStroke ? NOT_SOLID.test(form) : !child(properties, "custGeom"),
  };
}

/** The width of its line, if that is as thick as a marker pen. */
function strokeOf(shape: XmlNode): number {
  const points = Number(child(shape, "spPr", "ln")?.attributes.w ?? 0) / UNITS_A_POINT;
  return points >= THINNEST_COVER ? points : 0;
}

function fillOf(properties: MaybeNode, inTheme: MaybeNode): MaybeNode {
  const fill = properties?.children.find(({ name }) => FILLS.test(name)) ?? inTheme;
  return fill?.name === "noFill" || fill?.attributes.idx === "0" ? undefined : fill;
}

function colourIn({ children: [colour] }: XmlNode): Paint["fill"] {
  const value = valueAt(colour) ?? "";
  if (child(colour, "lumOff")) return "other";
  if (BLACK_BY_NAME.test(value)) return BLACK;
  if (child(colour, "lumMod")) return "other";
  return WHITE_BY_NAME.test(value) ? WHITE : (colourOf(value) ?? "other");
}

function isOpaque(alpha: MaybeNode): boolean {
  const amount = alpha?.attributes.val ?? alpha?.attributes.amt ?? "100%";
  return Number.parseFloat(amount) / (amount.endsWith("%") ? 100 : WHOLE) >= NEARLY_OPAQUE;
}
