import type RBush from "rbush";
import {
  BLACK,
  blend,
  channelsOf,
  type Colour,
  colourFrom,
  obscurity,
  WHITE,
} from "../../docx/colours";
import { type Area, type Ink, type Letter, MIDDLE, pointOn } from "../drawing/drawing";
import { boxAround, type Point } from "../drawing/geometry";

export type Visibility = "seen" | "hidden" | "redacted";

/** A letter is looked at near its foot, middle and top. What holds for two holds for the letter. */
const HEIGHTS = [0.05, MIDDLE, 0.55];
const FAINTEST = 0.05;
const NEARLY_OPAQUE = 0.9;

const onBarePaper = new WeakMap<Ink, Visibility>();

/** Whether a person can read a letter, given everything else that is painted on its page. */
export function visibilityOf(letter: Letter, areas: RBush<Area>): Visibility {
  const points = HEIGHTS.map((height) => pointOn(letter, height));
  const near = areas.search(boxAround(points)).sort((a, b) => a.order - b.order);
  if (near.length === 0 && points.every((point) => letter.clip?.contains(point))) {
    return visibilityOnBarePaper(letter);
  }
  const verdicts = points.map((point) => visibilityAt(point, letter, near));
  const most = (sought: Visibility): boolean =>
    verdicts.filter((verdict) => verdict === sought).length > 1;
  if (most("redacted")) return "redacted";
  return most("hidden") ? "hidden" : "seen";
}

function visibilityAt(point: Point, letter: Letter, near: readonly Area[]): Visibility {
  const stack = near.filter((area) => area.contains(point));
  const shows = letter.clip?.contains(point) ?? false;
  return visibilityIn(stack, shows ? letter : withoutInk(letter));
}

function visibilityOnBarePaper(letter: Letter): Visibility {
  const verdict = onBarePaper.get(letter.ink) ?? visibilityIn([], letter);
  onBarePaper.set(letter.ink, verdict);
  return verdict;
}

function withoutInk(letter: Letter): Letter {
  return { ...letter, ink: { ...letter.ink, opacity: 0 } };
}

/** Paints the spot twice, with the letter and without it, and compares the two. */
function visibilityIn(stack: readonly Area[], letter: Letter): Visibility {
  const over = stack.filter(({ order }) => order > letter.order);
  if (over.some(({ ink }) => isOpaque(ink))) return "redacted";
  const under = stack.filter(({ order }) => order <= letter.order);
  const paper = paintAll(WHITE, under);
  const inked = paint(paper, letter.ink);

  const paperSeen = paintAll(paper, over);
  const inkSeen = paintAll(inked, over);
  // A black highlighter hides whatever is under it, even a picture.
  if (over.length > 0 && paperSeen && inkSeen && obscurity(inkSeen, paperSeen) === "redacted") {
    return "redacted";
  }
  if (letter.ink.opacity < FAINTEST) return isBlack(paper) ? "redacted" : "hidden";
  return paper && inked ? (obscurity(inked, paper) ?? "seen") : "seen";
}

export function isOpaque({ opacity, blend }: Ink): boolean {
  return blend === "normal" && opacity >= NEARLY_OPAQUE;
}

/** Whether black type would be lost on it. */
export function isBlack(colour: Colour | undefined): boolean {
  return colour !== undefined && obscurity(BLACK, colour) === "redacted";
}

function paintAll(ground: Colour | undefined, areas: readonly Area[]): Colour | undefined {
  return areas.reduce((colour, { ink }) => paint(colour, ink), ground);
}

/** Nothing, if the colour that results is not known. */
function paint(ground: Colour | undefined, ink: Ink): Colour | undefined {
  const { colour, opacity } = ink;
  if (opacity === 0) return ground;
  if (colour === undefined || ink.blend === "other") return undefined;
  if (opacity === 1 && ink.blend === "normal") return colour;
  if (ground === undefined) return opacity >= NEARLY_OPAQUE && isBlack(colour) ? colour : undefined;
  return blend(ink.blend === "darken" ? multiplied(colour, ground) : colour, ground, opacity);
}

function multiplied(one: Colour, other: Colour): Colour {
  const others = channelsOf(other);
  return colourFrom(channelsOf(one).map((channel, at) => (channel * (others[at] ?? 0)) / 255));
}
