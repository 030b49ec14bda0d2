import RBush from "rbush";

export type Point = readonly [x: number, y: number];
/** The six numbers of a PDF transformation. */
export type Matrix = readonly [number, number, number, number, number, number];

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** Any part of a page, with the box that bounds it. */
export interface Region extends Box {
  contains: (point: Point) => boolean;
}

interface Edge extends Box {
  from: Point;
  to: Point;
}

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** An outline with more edges is indexed, so that a map under many labels stays quick. */
const FEW_EDGES = 64;

export function moved([x, y]: Point, matrix: Matrix): Point {
  return [matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]];
}

/** How many times larger a transformation makes an area. */
export function magnification(matrix: Matrix): number {
  return Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]);
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const [x, y] of points) {
    box.minX = Math.min(box.minX, x - margin);
    box.minY = Math.min(box.minY, y - margin);
    box.maxX = Math.max(box.maxX, x + margin);
    box.maxY = Math.max(box.maxY, y + margin);
  }
  return box;
}

export function areaOf({ minX, minY, maxX, maxY }: Box): number {
  return Math.max(maxX - minX, 0) * Math.max(maxY - minY, 0);
}

export function indexed<Item extends Box>(items: readonly Item[]): RBush<Item> {
  return new RBush<Item>().load(items);
}

/** The corners of a PDF rectangle, which is given as left, bottom, right and top. */
export function cornersOf(rectangle: Iterable<number>, matrix = IDENTITY): Point[] {
  const [left = 0, bottom = 0, right = 0, top = 0] = rectangle;
  const corners: Point[] = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  return corners.map((corner) => moved(corner, matrix));
}

/** What filling these closed outlines would paint. */
export function regionInside(outlines: readonly Point[][], isEvenOdd = false): Region {
  const box = boxAround(outlines.flat());
  let edgesAcross: ((ray: Box) => Edge[]) | undefined;
  const contains = (point: Point): boolean => {
    if (!isWithin(point, box)) return false;
    edgesAcross ??= edgeFinder(outlines);
    const [x, y] = point;
    const winding = windingRound(point, edgesAcross({ minX: x, minY: y, maxX: box.maxX, maxY: y }));
    return isEvenOdd ? winding % 2 !== 0 : winding !== 0;
  };
  return { ...box, contains };
}

export function intersection(one: Region, other: Region): Region {
  return {
    minX: Math.max(one.minX, other.minX),
    minY: Math.max(one.minY, other.minY),
    maxX: Math.min(one.maxX, other.maxX),
    maxY: Math.min(one.maxY, other.maxY),
    contains: (point) => one.contains(point) && other.contains(point),
  };
}

function isWithin(point: Point, { minX, minY, maxX, maxY }: Box): boolean {
  return point[0] >= minX && point[0] <= maxX && point[1] >= minY && point[1] <= maxY;
}

function edgeFinder(outlines: readonly Point[][]): (ray: Box) => Edge[] {
  const edges = outlines.flatMap((outline) =>
    outline.map((from, at) => {
      const to = outline[(at + 1) % outline.length] ?? from;
      return { ...boxAround([from, to]), from, to };
    }),
  );
  if (edges.length <= FEW_EDGES) return () => edges;
  const index = indexed(edges);
  return (ray) => index.search(ray);
}

function windingRound(point: Point, edges: readonly Edge[]): number {
  const y = point[1];
  let winding = 0;
  for (const { from, to, minY, maxY } of edges) {
    if (y < minY || y >= maxY) continue;
    const crossing = from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]);
    if (crossing > point[0]) winding += to[1] > from[1] ? 1 : -1;
  }
  return winding;
}
