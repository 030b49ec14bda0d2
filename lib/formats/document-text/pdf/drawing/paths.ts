import type { Drawing, Painted } from "./drawing";
import {
  boxAround,
  distance,
  intersection,
  magnification,
  type Matrix,
  moved,
  type Point,
  regionInside,
} from "./geometry";
import { inkOf, type State } from "./state";

export interface Subpath {
  points: Point[];
  curves: number;
}

// In points. A line between the two can strike out large type, or black out small type.
const THICKEST_HAIRLINE = 2.5;
const THICKEST_RULE = 6;

const TALLEST_OUTLINE = 30;
/** A round dot takes four. */
const FEWEST_CURVES_IN_OUTLINE = 5;
const CURVE_STEPS = [0.25, 0.5, 0.75, 1];

// The steps of a path in PDF.js, and how many points follow each.
const [MOVE, CLOSE] = [0, 4];
const POINTS_TAKEN = [1, 1, 3, 2, 0];

/** A path as it lies on the page, with its curves made of short straight pieces. */
export function flatten(steps: ArrayLike<number>, matrix: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  for (let at = 0; at < steps.length;) {
    const step = steps[at++] ?? CLOSE;
    const taken: Point[] = [];
    for (; taken.length < (POINTS_TAKEN[step] ?? 0); at += 2) {
      taken.push(moved([steps[at] ?? 0, steps[at + 1] ?? 0], matrix));
    }
    const current = subpaths.at(-1);
    if (step === MOVE || !current) subpaths.push({ points: taken, curves: 0 });
    else if (step === CLOSE) current.points.push(...current.points.slice(0, 1));
    else if (taken.length === 1) current.points.push(...taken);
    else {
      const controls = [...current.points.slice(-1), ...taken];
      current.points.push(...CURVE_STEPS.map((share) => pointOnCurve(controls, share)));
      current.curves += 1;
    }
  }
  return subpaths.filter(({ points }) => points.length > 1);
}

function pointOnCurve(controls: readonly Point[], share: number): Point {
  let [x, y] = [0, 0];
  const degree = controls.length - 1;
  controls.forEach((control, at) => {
    const ways = at === 0 || at === degree ? 1 : degree;
    const weight = ways * share ** at * (1 - share) ** (degree - at);
    x += control[0] * weight;
    y += control[1] * weight;
  });
  return [x, y];
}

export function addFill(
  drawing: Drawing,
  subpaths: readonly Subpath[],
  state: State,
  { order, isEvenOdd }: { order: number; isEvenOdd: boolean },
): void {
  const painted = { ink: inkOf(state, "fill"), order };
  const outlines: Point[][] = [];
  for (const { points, curves } of subpaths) {
    const { minX, minY, maxX, maxY } = boxAround(points);
    const [width, height] = [maxX - minX, maxY - minY];
    const thickness = Math.min(width, height);
    if (thickness > THICKEST_HAIRLINE) outlines.push(points);
    if (curves >= FEWEST_CURVES_IN_OUTLINE) {
      drawing.outlines += Number(Math.max(width, height) < TALLEST_OUTLINE);
    } else if (thickness <= THICKEST_RULE && Math.max(width, height) > thickness * 2) {
      const [x, y] = [minX + width / 2, minY + height / 2];
      const from: Point = width > height ? [minX, y] : [x, minY];
      const to: Point = width > height ? [maxX, y] : [x, maxY];
      addRule(drawing, [from, to], thickness, state, painted);
    }
  }
  if (outlines.length === 0) return;
  drawing.areas.push({
    ...intersection(regionInside(outlines, isEvenOdd), state.clip),
    ...painted,
  });
}

export function addStroke(
  drawing: Drawing,
  subpaths: readonly Subpath[],
  state: State,
  order: number,
): void {
  const painted = { ink: inkOf(state, "stroke"), order };
  const bands: Point[][] = [];
  for (const { points } of subpaths) {
    const [from, to] = [points[0], farthestFromStart(points)];
    if (!from) continue;
    const thickness = thicknessOf(from, to, state);
    if (thickness <= THICKEST_RULE && isStraight(points, from, to)) {
      addRule(drawing, [from, to], thickness, state, painted);
    }
    if (thickness <= THICKEST_HAIRLINE) continue;
    const isCapped = state.hasLineCaps || points.length > 2;
    points.slice(1).forEach((point, at) => {
      bands.push(bandAlong(points[at] ?? point, point, thickness, isCapped));
    });
  }
  if (bands.length === 0) return;
  drawing.areas.push({ ...intersection(regionInside(bands), state.clip), ...painted });
}

function addRule(
  drawing: Drawing,
  [from, to]: [Point, Point],
  thickness: number,
  { clip }: State,
  painted: Painted,
): void {
  const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  // Chromium cuts holes in an underline for the tails of letters, so one point is not enough.
  const shows = [middle, from, to].some(clip.contains);
  if (shows && painted.ink.opacity > 0) drawing.rules.push({ from, to, thickness, ...painted });
}

function farthestFromStart(points: readonly Point[]): Point {
  const [start = [0, 0]] = points;
  return points.reduce((far, point) =>
    distance(start, point) > distance(start, far) ? point : far,
  );
}

/** A line that was drawn by hand wavers a little, and a flat rectangle is a line too. */
function isStraight(points: readonly Point[], from: Point, to: Point): boolean {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const mostSway = THICKEST_HAIRLINE * distance(from, to);
  return points.every(([x, y]) => Math.abs((x - from[0]) * dy - (y - from[1]) * dx) < mostSway);
}

/** A transformation can stretch one way more than the other. */
function thicknessOf(from: Point, to: Point, { matrix, lineWidth }: State): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const unstretched = Math.hypot(matrix[3] * dx - matrix[2] * dy, matrix[0] * dy - matrix[1] * dx);
  const length = distance(from, to);
  return lineWidth * (length > 0 ? unstretched / length : Math.sqrt(magnification(matrix)));
}

function bandAlong(from: Point, to: Point, thickness: number, isCapped: boolean): Point[] {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const [dx, dy] = [(Math.cos(angle) * thickness) / 2, (Math.sin(angle) * thickness) / 2];
  const [capX, capY] = isCapped ? [dx, dy] : [0, 0];
  return [
    [from[0] - capX + dy, from[1] - capY - dx],
    [to[0] + capX + dy, to[1] + capY - dx],
    [to[0] + capX - dy, to[1] + capY + dx],
    [from[0] - capX - dy, from[1] - capY + dx],
  ];
}
