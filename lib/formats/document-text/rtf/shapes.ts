import type { Shape } from "../converted/elements";
import { colourFrom } from "../docx/colours";
import { HOLLOW_SHAPE_TYPE, NEARLY_OPAQUE } from "../docx/covers/float";
import type { Decoder } from "./decoder";
import { type Group, groupsNamed, valueOf } from "./groups";

const UNITS_A_POINT = 20;
const NO_WRAPPING = 3;
const WHITE = 0xffffff;
const OPAQUE = 65_536;

/** Nothing unless it is filled or is a picture, and is in front of the text. */
export function shapeInFront(shape: Group, decoder: Decoder): Shape | undefined {
  const [description] = groupsNamed(shape, "shpinst");
  const text = (pair: Group, name: string): string =>
    decoder.plainText(groupsNamed(pair, name)[0]).trim();
  const settings = new Map(
    groupsNamed(description, "sp").map((pair) => [text(pair, "sn"), text(pair, "sv")]),
  );
  const isBehind = valueOf(description, "shpfblwtxt") || settings.get("fBehindDocument") === "1";
  if (isBehind || (valueOf(description, "shpwr") ?? NO_WRAPPING) !== NO_WRAPPING) return undefined;
  if (settings.get("fHidden") === "1") return undefined;
  const isPicture = settings.has("pib");
  const isFilled =
    settings.get("fFilled") !== "0" &&
    !HOLLOW_SHAPE_TYPE.test(settings.get("shapeType") ?? "") &&
    Number(settings.get("fillOpacity") ?? OPAQUE) >= OPAQUE * NEARLY_OPAQUE;
  if (!isPicture && !isFilled) return undefined;

  const edge = (side: string): number => (valueOf(description, `shp${side}`) ?? 0) / UNITS_A_POINT;
  const fill = Number(settings.get("fillColor") ?? WHITE);
  return {
    colour: isPicture ? undefined : colourFrom([0, 8, 16].map((shift) => (fill >> shift) & 0xff)),
    picture: isPicture ? hexOf(groupsNamed(description, "pict")[0]) : undefined,
    isOutlined: !isPicture && settings.get("fLine") !== "0",
    width: edge("right") - edge("left"),
    height: edge("bottom") - edge("top"),
    top: edge("top"),
    from: Number(settings.get("posv")) ? undefined : originOf(description, settings.get("posrelv")),
  };
}

function hexOf(picture: Group | undefined): string {
  const digits = picture?.items.filter((item) => typeof item === "string") ?? [];
  return digits.join("").replace(/\s/g, "");
}

function originOf(description: Group | undefined, setting: string | undefined): Shape["from"] {
  if (setting) return (["margin", "page", "paragraph"] as const)[Number(setting)];
  if (valueOf(description, "shpbypage")) return "page";
  return valueOf(description, "shpbymargin") ? "margin" : "paragraph";
}
