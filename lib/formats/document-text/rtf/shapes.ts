import type { Shape } from "../converted/elements";
import { colourFrom } from "../docx/colours";
import type { Decoder } from "./decoder";
import { type Group, groupsNamed, valueOf } from "./groups";

const UNITS_A_POINT = 20;

/** Nothing unless it is filled, and in front of the text. */
export function filledShape(shape: Group, decoder: Decoder): Shape | undefined {
  const [description] = groupsNamed(shape, "shpinst");
  const text = (pair: Group, name: string): string =>
    decoder.plainText(groupsNamed(pair, name)[0]).trim();
  const settings = new Map(
    groupsNamed(description, "sp").map((pair) => [text(pair, "sn"), text(pair, "sv")]),
  );
  const fill = settings.get("fillColor");
  if (!fill || settings.get("fFilled") === "0" || valueOf(description, "shpfblwtxt"))
    return undefined;

  const edge = (side: string): number => (valueOf(description, `shp${side}`) ?? 0) / UNITS_A_POINT;
  return {
    colour: colourFrom([0, 8, 16].map((shift) => (Number(fill) >> shift) & 0xff)),
    width: edge("right") - edge("left"),
    height: edge("bottom") - edge("top"),
  };
}
