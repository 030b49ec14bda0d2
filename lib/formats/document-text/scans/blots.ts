import { type Box, heightOf, median, type Raster, widthOf } from "./raster";

/** On evenly lit paper, anything darker is ink. */
export const INK = 170;
/** Anything smaller is a speck or a full stop at any resolution that can be read. */
const SMALLEST_LETTER = 5;

/** Part of one row of pixels. `end` is just outside it. */
interface Run {
  y: number;
  start: number;
  end: number;
  /** Another run of the same blot, nearer to the one that stands for it. */
  joined?: Run;
}

/** Pixels that touch each other, such as a letter, a rule or a black box. */
export interface Blot extends Box {
  area: number;
  runs: Run[];
}

/** The blots of the pixels whose shade is at least `darkest`, and below `lightest`. */
export function findBlots(raster: Raster, darkest = 0, lightest = INK): Blot[] {
  const blots = new Map<Run, Blot>();
  for (const run of joinedRuns(raster, darkest, lightest)) {
    const { y, start, end } = run;
    const root = rootOf(run);
    const blot = blots.get(root) ?? {
      left: start,
      top: y,
      right: end,
      bottom: y,
      area: 0,
      runs: [],
    };
    blots.set(root, blot);
    blot.left = Math.min(blot.left, start);
    blot.right = Math.max(blot.right, end);
    blot.bottom = y + 1;
    blot.area += end - start;
    blot.runs.push(run);
  }
  return [...blots.values()];
}

function joinedRuns({ pixels, width, height }: Raster, darkest: number, lightest: number): Run[] {
  const rows: Run[][] = [];
  for (let y = 0; y < height; y++) {
    const row: Run[] = [];
    for (let start = 0, end = 0; start < width; start = ++end) {
      for (; end < width; end++) {
        const shade = pixels[y * width + end] as number;
        if (shade < darkest || shade >= lightest) break;
      }
      if (end > start) row.push({ y, start, end, joined: undefined });
    }
    joinRows(rows.at(-1) ?? [], row);
    rows.push(row);
  }
  return rows.flat();
}

function joinRows(upper: readonly Run[], lower: readonly Run[]): void {
  for (let up = 0, low = 0; ;) {
    const [above, below] = [upper[up], lower[low]];
    if (!above || !below) return;
    if (above.start <= below.end && below.start <= above.end) join(above, below);
    if (above.end < below.end) up++;
    else low++;
  }
}

function join(earlier: Run, later: Run): void {
  const [kept, other] = [rootOf(earlier), rootOf(later)];
  if (kept !== other) other.joined = kept;
}

function rootOf(run: Run): Run {
  let root = run;
  while (root.joined) root = root.joined;
  if (root !== run) run.joined = root;
  return root;
}

/** Gives a blot's pixels one shade, and with them any within `margin` of it. */
export function paint(
  { pixels, width, height }: Raster,
  blot: Blot,
  shade: number,
  margin = 0,
): void {
  for (const { y, start, end } of blot.runs) {
    const [from, to] = [Math.max(0, start - margin), Math.min(width, end + margin)];
    for (let row = Math.max(0, y - margin); row <= Math.min(height - 1, y + margin); row++) {
      pixels.fill(shade, row * width + from, row * width + to);
    }
  }
}

export const longerSide = (box: Box): number => Math.max(widthOf(box), heightOf(box));
export const shorterSide = (box: Box): number => Math.min(widthOf(box), heightOf(box));

/** The size of a common letter, whichever way up it is. Other sizes are multiples of this. */
export function letterSizeOf(blots: readonly Blot[], page: Raster): number {
  const longest = Math.max(page.width, page.height);
  const smallest = Math.max(SMALLEST_LETTER, longest / 400);
  const sizes = blots
    .filter((blot) => longerSide(blot) < 3 * shorterSide(blot))
    .map(longerSide)
    .filter((size) => size >= smallest && size < longest / 15);
  // With no letters to go by, that of ordinary print on a whole page.
  return median(sizes) ?? Math.max(SMALLEST_LETTER, longest / 150);
}

/** Whether it could be a letter, or a few that touch. */
export function isLetterLike(blot: Blot, letterSize: number): boolean {
  const size = longerSide(blot);
  return size >= 0.6 * letterSize && size <= 4 * letterSize && shorterSide(blot) >= letterSize / 5;
}
