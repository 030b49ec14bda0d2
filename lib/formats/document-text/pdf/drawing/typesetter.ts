import type { PdfPage } from "../open-pdf";
import { type Ink, type Letter, MIDDLE } from "./drawing";
import { magnification, type Matrix, moved, type Point } from "./geometry";
import { combined, inkOf, type State } from "./state";

/** A number moves the pen. */
export type Glyph =
  number | { unicode: string; width: number; isSpace: boolean; vmetric?: number[] };

/** The little that is used of a font in PDF.js. */
interface Loaded {
  fontMatrix?: Matrix;
  bbox?: number[];
  isType3Font?: boolean;
  vertical?: boolean;
  name?: string;
}

interface Font {
  /** From the units of a glyph's width to the type's size. */
  unit: number;
  /** The height of the type at size one, which a Type 3 font can set as it likes. */
  height: number;
  isVertical: boolean;
  isBold: boolean;
  hasFailed: boolean;
}

/** What the page says of the letters that are being set. */
type Setting = Pick<Letter, "order" | "source"> & { isLayerOn: boolean };

/** In points. */
const LARGEST_UNSEEN_SIZE = 2;
const NARROWEST_SEEN_SIZE = 0.5;
/** Some programs part two words, or two columns of figures, by spacing out a pair of letters. */
const FEWEST_TRACKED = 4;
const WIDEST_TRACKING = 0.4;
const SOFT_HYPHEN = "\u00ad";
const SPACE = /^\s+$/;
const UNPRINTED = /^\p{Cf}*$/u;
const [STROKE, FILL_AND_STROKE, INVISIBLE, CLIP_ONLY] = [1, 2, 3, 7];

/** Works out where each letter of a page falls. */
export class Typesetter {
  hasLostText = false;
  private followsSpace = false;
  private readonly fonts = new Map<string, Font>();

  constructor(private readonly page: PdfPage) {}

  /** Moves the state's pen past the glyphs. */
  set(glyphs: readonly Glyph[], state: State, { order, source, isLayerOn }: Setting): Letter[] {
    const font = this.fontNamed(state.font);
    this.hasLostText ||= font.hasFailed;
    const matrix = lineOnPage(state, font);
    const scale = Math.hypot(matrix[0], matrix[1]) || Number.MIN_VALUE;
    const direction: Point = [matrix[0] / scale, matrix[1] / scale];
    const em = Math.abs(state.fontSize);
    const size = (magnification(matrix) / scale) * em * font.height;
    const isTiny = size <= LARGEST_UNSEEN_SIZE || scale * em * font.height < NARROWEST_SEEN_SIZE;
    const clip = isLayerOn && !isTiny ? state.clip : undefined;
    const ink = inkOfText(state);
    const isTracked = glyphs.length >= FEWEST_TRACKED && state.charSpacing < em * WIDEST_TRACKING;
    const tracking = isTracked ? Math.max(state.charSpacing, 0) * scale : 0;

    const letters: Letter[] = [];
    let pen = 0;
    for (const glyph of glyphs) {
      if (typeof glyph === "number") {
        pen += ((font.isVertical ? glyph : -glyph) * em) / 1000;
        continue;
      }
      const advance =
        (font.isVertical ? -(glyph.vmetric?.[0] ?? -1000) : glyph.width) * font.unit * em;
      // Some fonts call their ordinary hyphen a soft one, and "2-3" must not become "23".
      const text = glyph.unicode === SOFT_HYPHEN && advance > 0 ? "-" : glyph.unicode;
      if (SPACE.test(text)) this.followsSpace = true;
      else if (!UNPRINTED.test(text)) {
        letters.push({
          text,
          origin: moved([pen, 0], matrix),
          direction,
          width: advance * scale,
          size,
          tracking,
          followsSpace: this.followsSpace,
          isBold: font.isBold,
          source,
          clip,
          ink,
          order,
        });
        this.followsSpace = false;
      }
      const spacing = state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0);
      pen += advance + (font.isVertical ? -spacing : spacing) * Math.sign(state.fontSize);
    }
    state.pen += pen * (font.isVertical ? 1 : state.stretch) * Math.sign(state.fontSize);
    return letters;
  }

  private fontNamed(name: string): Font {
    const font = this.fonts.get(name) ?? describeFont(this.page, name);
    this.fonts.set(name, font);
    return font;
  }
}

/** Onto the page from a line that starts at the pen and runs to the right. */
function lineOnPage(state: State, { isVertical }: Font): Matrix {
  const { pen, rise, stretch, fontSize } = state;
  const sign = fontSize < 0 ? -1 : 1;
  const fromPen: Matrix = isVertical
    ? [0, -sign, sign, 0, -fontSize * MIDDLE, rise - pen]
    : [sign * stretch, 0, 0, sign, pen, rise];
  return combined(combined(state.matrix, state.lineMatrix), fromPen);
}

function inkOfText(state: State): Ink {
  const [fill, stroke] = [inkOf(state, "fill"), inkOf(state, "stroke")];
  // Such letters are a stencil for whatever is painted next.
  if (state.textMode === CLIP_ONLY) return { ...fill, colour: undefined };
  const mode = state.textMode % 4;
  if (mode === INVISIBLE) return { ...fill, opacity: 0 };
  if (mode === STROKE) return stroke;
  if (mode !== FILL_AND_STROKE || stroke.opacity === 0) return fill;
  // An outline in another colour shows on any background.
  return fill.colour === stroke.colour ? stroke : { ...stroke, colour: undefined };
}

function describeFont({ commonObjs }: PdfPage, name: string): Font {
  // A font that failed is kept as the message of its error.
  const loaded: Loaded | string = commonObjs.has(name) ? commonObjs.get(name) : {};
  const font = typeof loaded === "string" ? {} : loaded;
  const [unit = 0.001, , , verticalUnit = 0.001] = font.fontMatrix ?? [];
  const [, bottom = 0, , top = 0] = font.isType3Font ? (font.bbox ?? []) : [];
  const height = Math.abs((top - bottom || 0) * verticalUnit);
  return {
    unit,
    // Its box is only a rough guide, and is ignored unless it is far from the usual.
    height: height > 2 || (height > 0 && height < 0.25) ? height : 1,
    isVertical: Boolean(font.vertical),
    isBold: /bold|black|heavy/i.test(font.name ?? ""),
    hasFailed: typeof loaded === "string",
  };
}
