import { type MaybeNode, valueAt } from "@/lib/formats/office/find";

/** Six hexadecimal digits, as Word writes them. */
export type Colour = string;

export const BLACK = "000000";
export const WHITE = "FFFFFF";

const HEXADECIMAL = /^[\da-f]{6}$/i;
/** Of 255, in each of red, green and blue. */
const LEAST_VISIBLE_DIFFERENCE = 24;
/** A marker pen that is nearly black hides any dark text, such as a navy heading or a blue link. */
const NEARLY_BLACK = 50;
const DARK = 70;
const PALE = 200;

const HIGHLIGHTS: Partial<Record<string, Colour>> = {
  black: BLACK,
  blue: "0000FF",
  cyan: "00FFFF",
  green: "00FF00",
  magenta: "FF00FF",
  red: "FF0000",
  yellow: "FFFF00",
  white: WHITE,
  darkBlue: "000080",
  darkCyan: "008080",
  darkGreen: "008000",
  darkMagenta: "800080",
  darkRed: "800000",
  darkYellow: "808000",
  darkGray: "808080",
  lightGray: "C0C0C0",
};

/** Nothing for "auto", which Word makes black or white to suit the shading. */
export function colourOf(value: string | undefined): Colour | undefined {
  return value !== undefined && HEXADECIMAL.test(value) ? value : undefined;
}

export function colourFrom(channels: readonly number[]): Colour {
  return channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("");
}

export function highlightColour(highlight: MaybeNode): Colour | undefined {
  const value = valueAt(highlight) ?? "";
  return colourOf(HIGHLIGHTS[value] ?? value);
}

/** Shading is a pattern in one colour over a fill in another. Nothing if it is clear. */
export function shadingColour(shading: MaybeNode): Colour | undefined {
  const { val: pattern = "", fill, color } = shading?.attributes ?? {};
  if (pattern === "nil") return undefined;
  const percent = pattern === "solid" ? 100 : Number(/^pct(\d+)$/.exec(pattern)?.[1] ?? 0);
  if (percent === 0) return colourOf(fill);
  return blend(colourOf(color) ?? BLACK, colourOf(fill) ?? WHITE, percent / 100);
}

export function blend(over: Colour, under: Colour, opacity: number): Colour {
  const below = channelsOf(under);
  return colourFrom(
    channelsOf(over).map((channel, at) => channel * opacity + (below[at] ?? 0) * (1 - opacity)),
  );
}

/** Why text of this colour cannot be read on that one: it is under a bar, or it is not there to see. */
export function obscurity(ink: Colour, paper: Colour): "redacted" | "hidden" | undefined {
  if (brightnessOf(paper) <= NEARLY_BLACK && isGrey(paper) && brightnessOf(ink) <= DARK) {
    return "redacted";
  }
  if (!isAlike(ink, paper)) return undefined;
  return brightnessOf(paper) >= PALE ? "hidden" : "redacted";
}

export function isAlike(one: Colour, other: Colour): boolean {
  const others = channelsOf(other);
  return channelsOf(one).every(
    (channel, at) => Math.abs(channel - (others[at] ?? 0)) < LEAST_VISIBLE_DIFFERENCE,
  );
}

function isGrey(colour: Colour): boolean {
  return isAlike(colour, colour.slice(0, 2).repeat(3));
}

function brightnessOf(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

export function channelsOf(colour: Colour): number[] {
  return [0, 2, 4].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}
