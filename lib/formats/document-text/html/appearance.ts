import { unescape } from "node:querystring";
import colorString from "color-string";
import type { Element } from "hast";
import { list } from "postcss";
import type { Change, Look } from "../converted/elements";
import { POINTS_IN, USUAL_POINTS } from "../converted/lengths";
import { BLACK, blend, type Colour, colourFrom, WHITE } from "../docx/colours";
import { attribute } from "./page-tree";
import type { Declared } from "./style-sheet";
import { type Variables, withVariables } from "./variables";

/** How a browser shows the text in an element, with all that it inherits. */
export interface Appearance extends Look {
  ink: Paint;
  /** Of the block that the text is in. */
  fill: Colour;
  /** Nothing can be said of colours that stand on a picture. */
  overPicture: boolean;
  /** Unlike `invisible`, this cannot be undone further in. */
  removed: boolean;
  invisible: boolean;
  points: number;
  keepsSpaces: boolean;
  listStyle?: string;
  /** Custom properties, such as `--ink`. */
  variables?: Variables;
}

interface Paint {
  colour: Colour;
  opacity: number;
}

const LINK_BLUE = "#0000ee";
const FAR_OFF_THE_PAGE = -999;

export const BLANK_PAGE: Appearance = {
  ink: { colour: BLACK, opacity: 1 },
  fill: WHITE,
  overPicture: false,
  removed: false,
  invisible: false,
  points: USUAL_POINTS,
  keepsSpaces: false,
};

export function appearanceOf(
  element: Element,
  written: Declared,
  outer: Appearance,
  isBlock: boolean,
): Appearance {
  const { tagName } = element;
  const { declared, variables } = withVariables(written, outer.variables);
  const ink = paintOf(declared.get("color") ?? colourAttribute(element)) ?? outer.ink;
  const visibility = declared.get("visibility");
  const spaces = declared.get("white-space") ?? (tagName === "pre" ? "pre" : undefined);
  const changes = changesIn(element, outer);
  return {
    ...outer,
    ...backdropOf(element, declared, { ...outer, ink }, isBlock),
    changes,
    ink,
    variables,
    removed: outer.removed || isRemoved(element, declared),
    invisible: visibility ? /hidden|collapse/i.test(visibility) : outer.invisible,
    // The line through a deletion says no more than its mark does.
    struck:
      !changes.some(({ kind }) => kind === "del") && (outer.struck || isStruck(element, declared)),
    points: pointsOf(strongest(declared, "font", "font-size"), outer.points),
    position: positionOf(declared.get("vertical-align") ?? tagName) ?? outer.position,
    font: fontOf(declared.get("font-family") ?? attribute(element, "face")) ?? outer.font,
    keepsSpaces: spaces ? /^(?:pre|break-spaces)/i.test(spaces) : outer.keepsSpaces,
    listStyle:
      strongest(declared, "list-style", "list-style-type") ??
      (/^[ou]l$/.test(tagName) ? undefined : outer.listStyle),
  };
}

export function lookOf(appearance: Appearance): Look {
  const { ink, fill, shading, overPicture, removed, invisible } = appearance;
  const colour = overPicture ? undefined : blend(ink.colour, shading ?? fill, ink.opacity);
  return { ...appearance, colour, hidden: removed || invisible };
}

function backdropOf(
  element: Element,
  declared: Declared,
  outer: Appearance,
  isBlock: boolean,
): Partial<Appearance> {
  const given =
    strongest(declared, "background", "background-color") ?? attribute(element, "bgColor");
  const pictures = `${declared.get("background")} ${declared.get("background-image")}`;
  if (/url\(|gradient\(|var\(/i.test(`${pictures} ${given}`) || element.properties.background) {
    return { overPicture: true, shading: undefined };
  }
  const paint = list
    .space(given ?? "")
    .map((word) => (/^currentcolor$/i.test(word) ? outer.ink : paintOf(word)))
    .find((some) => some?.opacity);
  if (!paint) return {};
  const colour = blend(paint.colour, outer.shading ?? outer.fill, paint.opacity);
  const overPicture = outer.overPicture && paint.opacity < 1;
  return isBlock
    ? { fill: colour, shading: undefined, overPicture }
    : { shading: colour, overPicture };
}

function colourAttribute(element: Element): string | undefined {
  if (element.tagName === "a" && element.properties.href) return LINK_BLUE;
  return attribute(element, element.tagName === "body" ? "text" : "color");
}

function paintOf(value = ""): Paint | undefined {
  // Word writes "windowtext" for its automatic colour, and old pages leave out the "#".
  const spelled = value
    .toLowerCase()
    .replace("windowtext", "black")
    .replace(/^(?=[\da-f]{6}$)/, "#");
  const [red, green = 0, blue = 0, opacity = 1] = colorString.get.rgb(spelled) ?? [];
  return red === undefined ? undefined : { colour: colourFrom([red, green, blue]), opacity };
}

function isRemoved(element: Element, declared: Declared): boolean {
  const amount = (name: string): number => Number.parseFloat(declared.get(name) ?? "");
  const isFlat = amount("height") === 0 || amount("max-height") === 0;
  const isPositioned = /absolute|fixed|relative/i.test(declared.get("position") ?? "");
  return (
    (declared.get("display") ?? (element.properties.hidden ? "none" : "")).toLowerCase() ===
      "none" ||
    amount("opacity") === 0 ||
    (isFlat && declared.get("overflow") === "hidden") ||
    amount("text-indent") <= FAR_OFF_THE_PAGE ||
    (isPositioned && amount("left") <= FAR_OFF_THE_PAGE)
  );
}

function isStruck({ tagName }: Element, declared: Declared): boolean {
  const lines = strongest(declared, "text-decoration", "text-decoration-line");
  return lines ? /line-through/i.test(lines) : tagName === "s" || tagName === "strike";
}

/** Word gives the author of a change as its source, in the form of an email address. */
function changesIn(element: Element, { changes = [] }: Appearance): readonly Change[] {
  const { tagName: kind } = element;
  if (kind !== "ins" && kind !== "del") return changes;
  const author = /^mailto:(.+)/.exec(attribute(element, "cite") ?? "")?.[1];
  return [...changes, { kind, author: author && unescape(author) }];
}

function pointsOf(font: string | undefined, inherited: number): number {
  if (font === undefined || font === "inherit") return inherited;
  const [, amount, unit = ""] = /(?:^|\s)([\d.]+(?=[a-z%])|0(?![\d.]))([a-z%]*)/i.exec(font) ?? [];
  if (amount === undefined) return USUAL_POINTS;
  if (unit === "em") return Number(amount) * inherited;
  if (unit === "%") return (Number(amount) * inherited) / 100;
  return Number(amount) * (POINTS_IN[unit.toLowerCase()] ?? USUAL_POINTS);
}

function positionOf(alignment: string): Look["position"] {
  if (alignment === "sup" || alignment === "super") return "superscript";
  return alignment === "sub" ? "subscript" : undefined;
}

function fontOf(families: string | undefined): string | undefined {
  return families && list.comma(families)[0]?.replace(/["']/g, "");
}

/** Of a shorthand and the property that it covers. */
function strongest(declared: Declared, ...names: string[]): string | undefined {
  return [...declared].findLast(([name]) => names.includes(name))?.[1];
}
