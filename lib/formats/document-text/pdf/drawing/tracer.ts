import type { PdfPage } from "../open-pdf";
import type { Drawing, Letter, Picture } from "./drawing";
import {
  cornersOf,
  IDENTITY,
  intersection,
  magnification,
  type Matrix,
  type Region,
  regionInside,
} from "./geometry";
import { addFill, addStroke, flatten } from "./paths";
import { combined, initialState, inkOf, type State } from "./state";
import { type Glyph, Typesetter } from "./typesetter";

export interface PathUse {
  fills: boolean;
  strokes: boolean;
  isEvenOdd: boolean;
}

/** Which of the things that are being drawn count. */
export type Role = Letter["source"] | "highlight" | "shapes" | "nothing";

const UNIT_SQUARE = [0, 0, 1, 1];
/** In square points. */
const SMALLEST_PICTURE = 30;
const FIRST_CLIPPING_TEXT_MODE = 4;

/** Follows a page's drawing as a viewer would, and notes what falls where. */
export class Tracer {
  readonly drawing: Drawing = {
    letters: [],
    areas: [],
    pictures: [],
    rules: [],
    outlines: 0,
    hasLostText: false,
  };
  state: State;
  order = 0;
  /** Set when the next path is also to clip. */
  nextClip: { isEvenOdd: boolean } | undefined;
  /** For each open stretch of marked content, whether it shows. */
  private readonly layers: boolean[] = [];
  private role: Role = "page";
  private readonly saved: { state: State; role: Role }[] = [];
  private readonly typesetter: Typesetter;
  private readonly sheet: Region;
  private isTransformUnused = false;

  constructor(page: PdfPage) {
    this.sheet = regionInside([cornersOf(page.view)]);
    this.state = initialState(this.sheet);
    this.typesetter = new Typesetter(page);
  }

  save(): void {
    this.saved.push({ state: { ...this.state }, role: this.role });
  }

  restore(): void {
    this.noteUndecodedPicture();
    const { state = this.state, role = this.role } = this.saved.pop() ?? {};
    this.state = state;
    this.role = role;
  }

  transform(matrix: Matrix): void {
    if (magnification(matrix) < 1 / SMALLEST_PICTURE) this.noteUndecodedPicture();
    this.state.matrix = combined(this.state.matrix, matrix);
    this.isTransformUnused = true;
  }

  clipTo(rectangle: Iterable<number>, matrix = IDENTITY): void {
    const corners = cornersOf(rectangle, combined(this.state.matrix, matrix));
    this.state.clip = intersection(regionInside([corners]), this.state.clip);
  }

  beginLayer(isOn: boolean): void {
    this.layers.push(isOn && this.isLayerOn());
  }

  endLayer(): void {
    if (!this.isLayerOn()) this.isTransformUnused = false;
    this.layers.pop();
  }

  /** What a group draws is laid on the page as one, with the opacity that is in force now. */
  beginGroup(isMask: boolean): void {
    this.save();
    const { opacity, blend } = inkOf({ ...this.state, fill: {} }, "fill");
    const fresh = { fillOpacity: 1, strokeOpacity: 1, blend: "normal", isMasked: false } as const;
    this.state = { ...this.state, ...fresh, group: { opacity, blend } };
    if (isMask) this.role = "nothing";
  }

  beginAnnotation(role: Role): void {
    this.noteUndecodedPicture();
    this.save();
    this.state = initialState(this.sheet);
    this.role = role;
    if (role === "highlight") this.state.group = { opacity: 1, blend: "darken" };
  }

  showText(glyphs: readonly Glyph[]): void {
    this.isTransformUnused = false;
    const { order, role, drawing } = this;
    const source = role === "field" || role === "comment" ? role : "page";
    const setting = { order, source, isLayerOn: this.isLayerOn() } as const;
    const letters = this.typesetter.set(glyphs, this.state, setting);
    if (role !== source) return;
    for (const letter of letters) drawing.letters.push(letter);
    drawing.hasLostText = this.typesetter.hasLostText;
  }

  endText(): void {
    if (this.state.textMode >= FIRST_CLIPPING_TEXT_MODE) this.state.isMasked = true;
  }

  drawPath(steps: ArrayLike<number>, { fills, strokes, isEvenOdd }: PathUse): void {
    const { drawing, state, order, nextClip } = this;
    const subpaths = flatten(steps, state.matrix);
    if (fills && this.paints()) addFill(drawing, subpaths, state, { order, isEvenOdd });
    if (strokes && this.paints()) addStroke(drawing, subpaths, state, order);
    if (!nextClip || steps.length === 0) return;
    const outlines = subpaths.map(({ points }) => points);
    state.clip = intersection(regionInside(outlines, nextClip.isEvenOdd), state.clip);
  }

  /** A gradient reaches as far as the clip lets it, at most. */
  drawGradient(): void {
    if (!this.paints()) return;
    const ink = inkOf({ ...this.state, fill: { isPatchy: true } }, "fill");
    this.drawing.areas.push({ ...this.state.clip, ink, order: this.order });
  }

  drawPicture(source?: Picture["source"]): void {
    if (!this.paints()) return;
    const { matrix, clip } = this.state;
    const region = intersection(regionInside([cornersOf(UNIT_SQUARE, matrix)]), clip);
    const ink = inkOf({ ...this.state, fill: {} }, "fill");
    this.drawing.pictures.push({ ...region, ink, order: this.order, matrix, source });
  }

  /**
   * PDF.js leaves out a picture that it does not decode. But a picture is drawn by stretching a
   * square of size one, so a large stretch that nothing else uses gives it away.
   */
  noteUndecodedPicture(): void {
    if (this.isTransformUnused && magnification(this.state.matrix) > SMALLEST_PICTURE) {
      this.drawPicture();
    }
    this.isTransformUnused = false;
  }

  /** Called for whatever is painted. Says whether it shows. */
  private paints(): boolean {
    this.isTransformUnused = false;
    return this.role !== "nothing" && this.isLayerOn();
  }

  private isLayerOn(): boolean {
    return this.layers.at(-1) ?? true;
  }
}
