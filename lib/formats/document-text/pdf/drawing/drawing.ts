// What is drawn on a page, in the page's own coordinates, before anything is made of it.
import type { Colour } from "../../docx/colours";
import type { Matrix, Point, Region } from "./geometry";

export interface Ink {
  /** A picture or a pattern has no one colour. */
  colour: Colour | undefined;
  opacity: number;
  /** A highlighter darkens. What lies under any "other" is taken to show through. */
  blend: "normal" | "darken" | "other";
}

export interface Painted {
  ink: Ink;
  /** Whatever has a higher number lies on top. */
  order: number;
}

export interface Letter extends Painted {
  /** Several characters, for a ligature. */
  text: string;
  /** Where it starts on its baseline. */
  origin: Point;
  /** The way that its line runs, with a length of one. */
  direction: Point;
  width: number;
  size: number;
  /** The space that follows every letter of a spaced-out heading. */
  tracking: number;
  followsSpace: boolean;
  isBold: boolean;
  source: "page" | "field" | "comment";
  /** Where it can show. Nowhere, if it is too small to see or its layer is switched off. */
  clip: Region | undefined;
}

export interface Area extends Painted, Region {}

export interface Picture extends Area {
  /** From a square of size one to the page. */
  matrix: Matrix;
  /** Its pixels or their name in PDF.js, unless they were left undecoded. */
  source?: Pixels | string;
}

export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
  /** A stencil, with one bit for each pixel, has none. */
  kind?: number;
}

/** A straight line, whether it was stroked or filled. */
export interface Rule extends Painted {
  from: Point;
  to: Point;
  thickness: number;
}

export interface Drawing {
  letters: Letter[];
  areas: Area[];
  pictures: Picture[];
  rules: Rule[];
  /** How many shapes could be the outlines of letters. */
  outlines: number;
  /** Text in a font that PDF.js cannot load is dropped. */
  hasLostText: boolean;
}

/** The height of the middle of a small letter, as a share of the type's size. */
export const MIDDLE = 0.3;

/** A point halfway along a letter, at a height that is a share of its size. */
export function pointOn({ origin, direction, width, size }: Letter, height = MIDDLE): Point {
  return [
    origin[0] + (direction[0] * width) / 2 - direction[1] * size * height,
    origin[1] + (direction[1] * width) / 2 + direction[0] * size * height,
  ];
}

/** How far along a line that runs in `direction` a point is. */
export function along(point: Point, direction: Point): number {
  return point[0] * direction[0] + point[1] * direction[1];
}

/** How far up it is, for someone who reads that line. */
export function across(point: Point, direction: Point): number {
  return point[1] * direction[0] - point[0] * direction[1];
}
