import { OPS, Util } from "pdfjs-dist/legacy/build/pdf.mjs";
import { BLACK, type Colour } from "../../docx/colours";
import type { Ink } from "./drawing";
import { IDENTITY, type Matrix, type Region } from "./geometry";

/** The parts of PDF's graphics state that decide what can be seen. */
export interface State {
  matrix: Matrix;
  clip: Region;
  fill: Paint;
  stroke: Paint;
  fillOpacity: number;
  strokeOpacity: number;
  blend: Ink["blend"];
  /** Whether paint passes through a soft mask, or through the shapes of letters. */
  isMasked: boolean;
  /** How the transparency groups round this point are laid on the page. */
  group: Pick<Ink, "opacity" | "blend">;
  lineWidth: number;
  hasLineCaps: boolean;
  font: string;
  fontSize: number;
  textMode: number;
  charSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
  /** Where the current line of text starts, and how far along it the pen is. */
  lineMatrix: Matrix;
  pen: number;
}

interface Paint {
  colour?: Colour;
  /** Tiles may have holes. */
  isPatchy?: boolean;
}

/** An operator's arguments, which PDF.js leaves untyped. Each handler names those that it takes. */
export type Handlers<Subject> = Partial<Record<number, (subject: Subject, args: never) => void>>;

const BLENDS: Partial<Record<string, Ink["blend"]>> = {
  "source-over": "normal",
  multiply: "darken",
  darken: "darken",
};

export function initialState(page: Region): State {
  return {
    matrix: IDENTITY,
    clip: page,
    fill: { colour: BLACK },
    stroke: { colour: BLACK },
    fillOpacity: 1,
    strokeOpacity: 1,
    blend: "normal",
    isMasked: false,
    group: { opacity: 1, blend: "normal" },
    lineWidth: 1,
    hasLineCaps: false,
    font: "",
    fontSize: 0,
    textMode: 0,
    charSpacing: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
    lineMatrix: IDENTITY,
    pen: 0,
  };
}

export function inkOf(state: State, use: "fill" | "stroke"): Ink {
  const { colour, isPatchy } = state[use];
  const blend = state.blend === "normal" ? state.group.blend : state.blend;
  return {
    colour: state.isMasked ? undefined : colour,
    opacity: (use === "fill" ? state.fillOpacity : state.strokeOpacity) * state.group.opacity,
    blend: state.isMasked || isPatchy ? "other" : blend,
  };
}

export function combined(outer: Matrix, inner: Matrix): Matrix {
  return Util.transform(outer, inner) as unknown as Matrix;
}

function startLine(state: State, matrix: Matrix): void {
  state.lineMatrix = matrix;
  state.pen = 0;
}

function moveText(state: State, [x, y]: [number, number]): void {
  startLine(state, combined(state.lineMatrix, [1, 0, 0, 1, x, y]));
}

function setFont(state: State, [name, size]: [string, number]): void {
  state.font = name;
  state.fontSize = size;
}

function setParameters(state: State, [entries]: [[key: string, value: never][]]): void {
  for (const [key, value] of entries) {
    if (key === "ca") state.fillOpacity = value;
    else if (key === "CA") state.strokeOpacity = value;
    else if (key === "BM") state.blend = BLENDS[value] ?? "other";
    else if (key === "SMask") state.isMasked = value;
    else if (key === "LW") state.lineWidth = value;
    else if (key === "LC") state.hasLineCaps = value !== 0;
    else if (key === "Font") setFont(state, value);
  }
}

const plain = ([hex]: [string]): Paint => ({ colour: hex.slice(1) });
const pattern = ([kind]: [string]): Paint => ({ isPatchy: kind !== "Shading" });

/** The operators that change the state and draw nothing. */
export const SETTERS: Handlers<State> = {
  [OPS.setGState]: setParameters,
  [OPS.setFillRGBColor]: (state, args) => (state.fill = plain(args)),
  [OPS.setStrokeRGBColor]: (state, args) => (state.stroke = plain(args)),
  [OPS.setFillColorN]: (state, args) => (state.fill = pattern(args)),
  [OPS.setStrokeColorN]: (state, args) => (state.stroke = pattern(args)),
  [OPS.setFillTransparent]: (state) => (state.fill = { isPatchy: true }),
  [OPS.setStrokeTransparent]: (state) => (state.stroke = { isPatchy: true }),
  [OPS.setLineWidth]: (state, [width]: [number]) => (state.lineWidth = width),
  [OPS.setLineCap]: (state, [cap]: [number]) => (state.hasLineCaps = cap !== 0),
  [OPS.setFont]: setFont,
  [OPS.setTextRenderingMode]: (state, [mode]: [number]) => (state.textMode = mode),
  [OPS.setCharSpacing]: (state, [spacing]: [number]) => (state.charSpacing = spacing),
  [OPS.setWordSpacing]: (state, [spacing]: [number]) => (state.wordSpacing = spacing),
  [OPS.setHScale]: (state, [percent]: [number]) => (state.stretch = percent / 100),
  [OPS.setLeading]: (state, [leading]: [number]) => (state.leading = leading),
  [OPS.setTextRise]: (state, [rise]: [number]) => (state.rise = rise),
  [OPS.beginText]: (state) => startLine(state, IDENTITY),
  [OPS.setTextMatrix]: (state, [matrix]: [Matrix]) => startLine(state, matrix),
  [OPS.moveText]: moveText,
  [OPS.nextLine]: (state) => moveText(state, [0, -state.leading]),
  [OPS.setLeadingMoveText]: (state, offset: [number, number]) => {
    state.leading = -offset[1];
    moveText(state, offset);
  },
};
