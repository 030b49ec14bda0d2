import { formatColor } from "numfmt";
import { child, childrenNamed, type MaybeNode } from "@/lib/formats/office/find";
import { BLACK, blend, type Colour, colourOf, WHITE } from "../docx/colours";

/** In the order by which a workbook numbers them, which is not the theme's own. */
const THEME_COLOURS =
  "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split(" ");
const WITHOUT_THEME: Partial<Record<string, Colour>> = { lt1: WHITE, dk1: BLACK };
const DRAWING_NAMES: Partial<Record<string, string>> = {
  bg1: "lt1",
  tx1: "dk1",
  bg2: "lt2",
  tx2: "dk2",
};
/** The first eight numbered colours repeat the next eight, and 56 are not the system's. */
const [REPEATED, NUMBERED] = [8, 56];

/** The colours that a workbook names by number or by their role in its theme. */
export class Palette {
  private readonly scheme: MaybeNode;
  private readonly numbered: MaybeNode[];

  constructor(styles: MaybeNode, theme: MaybeNode) {
    this.scheme = child(theme, "themeElements", "clrScheme");
    this.numbered = childrenNamed(child(styles, "colors", "indexedColors"), "rgbColor");
  }

  /** Nothing for an automatic colour. */
  ofCell(node: MaybeNode): Colour | undefined {
    const { rgb, theme, indexed, tint = "0" } = node?.attributes ?? {};
    let colour = colourOf(rgb?.slice(-6));
    if (theme !== undefined) colour = this.ofTheme(THEME_COLOURS[Number(theme)] ?? "") ?? colour;
    else if (indexed !== undefined) colour ??= this.ofNumber(Number(indexed));
    return colour && blend(Number(tint) < 0 ? BLACK : WHITE, colour, Math.abs(Number(tint)));
  }

  /** Nothing if the colour is lightened, or lets what is under it show. */
  ofShape(fill: MaybeNode): Colour | undefined {
    const [colour] = fill?.children ?? [];
    if (child(colour, "alpha") ?? child(colour, "lumOff")) return undefined;
    const { val: value = "", lastClr } = colour?.attributes ?? {};
    if (colour?.name === "schemeClr") return this.ofTheme(DRAWING_NAMES[value] ?? value);
    return value === "black" ? BLACK : colourOf(lastClr ?? value);
  }

  private ofTheme(name: string): Colour | undefined {
    const { val, lastClr } = child(this.scheme, name)?.children[0]?.attributes ?? {};
    return colourOf(lastClr ?? val) ?? WITHOUT_THEME[name];
  }

  private ofNumber(index: number): Colour | undefined {
    if (!(index >= 0 && index < REPEATED + NUMBERED)) return undefined;
    const own = this.numbered[index]?.attributes.rgb;
    const place = index < REPEATED ? index : index - REPEATED;
    return colourOf((own ?? String(formatColor(`[Color ${place + 1}]0`, 0))).slice(-6));
  }
}
