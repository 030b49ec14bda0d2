import { child, childrenNamed, type MaybeNode, valueAt } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import { type Colour, colourOf, shadingColour, WHITE } from "./colours";
import { strongest, type Styles } from "./styles";

/** What text stands on, and what it looks like there unless it or its styles say otherwise. */
export interface Ground {
  /** Missing where it cannot be told, so that no text is taken for unseen by mistake. */
  fill: Colour | undefined;
  runDefaults: readonly MaybeNode[];
}

export function pageGround(document: MaybeNode, styles: Styles): Ground {
  const fill = colourOf(child(document, "background")?.attributes.color) ?? WHITE;
  return { fill, runDefaults: [styles.runDefaults] };
}

/** `sets` are the properties of a paragraph, a cell or the like, strongest first. */
export function shaded(ground: Ground, sets: readonly MaybeNode[]): Ground {
  const fill = shadingColour(strongest(sets, "shd"));
  return fill ? { ...ground, fill } : ground;
}

export function tableGround(ground: Ground, table: XmlNode, styles: Styles): Ground {
  const chain = styles.chain(valueAt(table, "tblPr", "tblStyle"));
  const inStyles = (name: string): MaybeNode[] => chain.map((style) => child(style, name));
  const regions = chain.flatMap((style) => childrenNamed(style, "tblStylePr"));
  // Such a style colours header rows and bands in pairs of fill and text that are made to be read.
  if (regions.some((region) => child(region, "tcPr", "shd"))) {
    return { fill: undefined, runDefaults: [] };
  }
  const sets = [child(table, "tblPr"), ...inStyles("tcPr"), ...inStyles("tblPr")];
  return { ...shaded(ground, sets), runDefaults: [...inStyles("rPr"), ...ground.runDefaults] };
}
