import { child, descendants, type MaybeNode } from "@/lib/formats/office/find";
import { type Box, indexed } from "../../pdf/drawing/geometry";
import type { TextPart } from "../story";
import { Styles } from "../styles";
import type { Float, Placing } from "./float";
import { floatsIn } from "./floats";
import { couldBeSignature } from "./signatures";
import { type Anchor, Sketch } from "./sketch";

interface Stories {
  main: TextPart;
  headers: readonly TextPart[];
  footers: readonly TextPart[];
  styles?: MaybeNode;
  clearPictures?: ReadonlySet<string>;
}

type Range = [from: number, to: number];

/** How far out the sketch may be, as a share of the distance that it has measured. */
const DRIFT = 0.15;
/** In points. A patch has no use but to cover something, so it need only come near. */
const REACH = { "black patch": Infinity, "white patch": 24, other: 0 };
/** In points: how far a signature may stand from the line that calls for it. */
const SIGNING_REACH = 30;
/** In points. Anything taller that is not a patch is set into blank lines, with little to spare. */
const TWO_LINES = 30;
const ANYWHERE: Range = [-Infinity, Infinity];

/**
 * Whether a shape or a picture seems to lie over some words. Only Word's own layout could tell
 * which words those are.
 */
export function hasCoveredWords(document: Stories): boolean {
  const styles = new Styles(document.styles);
  const defaults = child(document.styles, "docDefaults", "pPrDefault", "pPr");
  const isOpaque = ({ pictures }: Float): boolean =>
    pictures.length === 0 || pictures.some((id) => !document.clearPictures?.has(id));

  function isCovered(
    story: MaybeNode,
    counts: (float: Float) => boolean,
    reaches: boolean,
  ): boolean {
    if (!floatsWithin(story).some(counts)) return false;
    const { words, anchors, placesToSign } = new Sketch(story, styles, defaults);
    const [index, signingIndex] = [indexed(words), indexed(placesToSign)];
    const isSignature = (float: Float, anchor: Anchor): boolean => {
      const near = couldBeSignature(float) && boxOf(float, anchor, SIGNING_REACH);
      return near ? signingIndex.search(near).length > 0 : false;
    };
    return anchors.some((anchor) =>
      floatsIn(anchor.drawing)
        .filter(counts)
        .some((float) => {
          const reach = reaches && !float.isBehind ? REACH[float.kind] : 0;
          if (reach === Infinity) return true;
          if (reach > 0 && anchors.some((other) => isTextBoxBeside(other, anchor))) return true;
          const box = boxOf(float, anchor, reach);
          const under = box ? index.search(box) : [];
          // A signature often strays over the name below it.
          if (isSignature(float, anchor)) return under.some(({ isProse }) => isProse);
          return under.some(({ isDark }) => isDark || !float.isBehind);
        }),
    );
  }

  // A letterhead is made of shapes and pictures, and all of it lies behind the body.
  const isPatchOnLine = ({ kind, down }: Float): boolean =>
    kind !== "other" && down.from === "paragraph";
  return (
    isCovered(child(document.main.root, "body"), isOpaque, true) ||
    [...document.headers, ...document.footers].some(({ root }) =>
      isCovered(root, isPatchOnLine, false),
    )
  );
}

/** The sketch leaves out the words of text boxes. */
function isTextBoxBeside(other: Anchor, { drawing, pageTop }: Anchor): boolean {
  const isBeside = other.drawing !== drawing && other.pageTop === pageTop;
  return isBeside && descendants(other.drawing, "t").length > 0;
}

export function floatsWithin(story: MaybeNode): Float[] {
  return ["drawing", "pict", "object"].flatMap((name) =>
    descendants(story, name).flatMap(floatsIn),
  );
}

/** Nothing if it lies in the margin above or below the text. */
function boxOf({ across, down, kind }: Float, anchor: Anchor, reach: number): Box | undefined {
  const heights = rangeDown(down, anchor, kind === "other" && down.size > TWO_LINES ? 0 : DRIFT);
  if (!heights) return undefined;
  const [left, right] = rangeAcross(across, anchor);
  const [top, bottom] = heights;
  return { minX: left - reach, maxX: right + reach, minY: top - reach, maxY: bottom + reach };
}

function rangeAcross(placing: Placing, { column, sheet, cellTop }: Anchor): Range {
  const { width, margins, columns } = sheet;
  const frames: Partial<Record<string, Range>> = {
    page: [-margins.left, width + margins.right],
    margin: [0, width],
    leftMargin: [-margins.left, 0],
    rightMargin: [width, width + margins.right],
  };
  const isOnSheet = cellTop === undefined && columns === 1;
  const onSheet = isOnSheet ? frames[placing.from] : undefined;
  const frame: Range | undefined = placing.from === "column" ? [0, column.width] : onSheet;
  return frame ? drifting(rangeIn(frame, placing), column.left, DRIFT) : ANYWHERE;
}

function rangeDown(placing: Placing, anchor: Anchor, drift: number): Range | undefined {
  const { top, textTop, bottom, pageTop, cellTop, sheet } = anchor;
  const { height, margins } = sheet;
  if (placing.from === "paragraph" || placing.from === "line") {
    const [from, to] = drifting(rangeIn([0, 0], placing), 0, drift);
    return [top + from, (placing.from === "line" ? bottom : textTop) + to];
  }
  const frames: Partial<Record<string, Range>> = {
    page: [-margins.top, height + margins.bottom],
    margin: [0, height],
    topMargin: [-margins.top, 0],
    bottomMargin: [height, height + margins.bottom],
  };
  const nearby: Range = [top - height, bottom + height];
  const frame = frames[placing.from];
  // In a cell, Word may measure from the cell or from the page.
  if (!frame || cellTop !== undefined) return nearby;
  const [from, to] = rangeIn(frame, placing);
  if (to <= 0 || from >= height) return undefined;
  return top - pageTop > height ? nearby : drifting([Math.max(from, 0), to], pageTop, drift);
}

function rangeIn([start, end]: Range, { at, size }: Placing): Range {
  if (typeof at === "number") return [start + at, start + at + size];
  if (at === "left" || at === "top") return [start, start + size];
  if (at === "right" || at === "bottom") return [end - size, end];
  return at === "center" ? [(start + end - size) / 2, (start + end + size) / 2] : [start, end];
}

function drifting([from, to]: Range, origin: number, drift: number): Range {
  return [origin + from - Math.abs(from) * drift, origin + to + Math.abs(to) * drift];
}
