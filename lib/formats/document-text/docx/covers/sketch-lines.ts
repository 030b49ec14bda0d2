import {
  child,
  childrenNamed,
  descendants,
  integerAt,
  isOn,
  type MaybeNode,
  valueAt,
} from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";
import type { Box } from "../../pdf/drawing/geometry";
import { BLACK, colourOf, obscurity } from "../colours";
import { strongest, type Styles } from "../styles";
import { UNITS_A_POINT } from "./floats";

export interface Column {
  left: number;
  width: number;
}

/** A strip along the middle of some words. */
export interface Words extends Box {
  isDark: boolean;
  /** Whether they run on for more than one row. */
  isProse: boolean;
}

/** What stands between two breaks in a paragraph. It may take several rows. */
interface Line {
  text: string;
  parts: Part[];
  height: number;
  drawings: XmlNode[];
  turnsPage: boolean;
  /** How far through it Word last began a page, from 0 to 1. */
  pageBeganAt?: number;
}

interface Part {
  kind: "words" | "gap" | "tab" | "page";
  width: number;
  isDark?: boolean;
}

// As shares of the type's size.
const [LETTER, CAPITAL, SPACE, LINE] = [0.48, 0.66, 0.25, 1.2];
const USUAL_HALF_POINTS = 22;
const TAB = 36;
const HALF_STRIP = 2;
/** A line that fills more of its column than this may have wrapped. */
const NEARLY_FULL = 0.85;
/** A label, such as “By:”, and a blank to sign on hold nothing to conceal. */
const TOKENS = /(?<gap>\s+|_+|\p{L}+:(?=[\s_]|$))|[^\s_]+/gu;
const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/** An attribute that is in twentieths of a point. */
export function pointsIn(node: MaybeNode, attribute: string): number | undefined {
  const value = Number(node?.attributes[attribute]);
  return Number.isFinite(value) ? value / 20 : undefined;
}

export function linesOf(paragraph: XmlNode, styles: Styles): Line[] {
  const properties = child(paragraph, "pPr");
  const setsOf = (holder: MaybeNode): MaybeNode[] => [
    ...styles.ofRun(child(holder, "rPr"), styles.ofParagraph(properties)),
    styles.runDefaults,
  ];
  const sizeIn = (sets: MaybeNode[]): number =>
    (integerAt(strongest(sets, "sz")) ?? USUAL_HALF_POINTS) / 2;
  const height = sizeIn(setsOf(properties)) * LINE;
  let line: Line = { text: "", parts: [], height, drawings: [], turnsPage: false };
  const lines = [line];

  for (const run of descendants(paragraph, "r")) {
    const sets = setsOf(run);
    const isDark = obscurity(colourOf(valueAt(strongest(sets, "color"))) ?? BLACK, BLACK);
    const nodes = run.children.flatMap((node) =>
      node.name === "AlternateContent" ? node.children : node,
    );
    for (const node of nodes) {
      const extent = child(node, "inline", "extent")?.attributes;
      if (node.name === "br" || node.name === "cr") {
        line = {
          text: "",
          parts: [],
          height,
          drawings: [],
          turnsPage: node.attributes.type === "page",
        };
        lines.push(line);
      } else if (node.name === "t" || node.name === "delText") {
        line.text += node.text;
        line.height = Math.max(line.height, sizeIn(sets) * LINE);
        for (const part of partsOf(node.text, sizeIn(sets), Boolean(isDark))) line.parts.push(part);
      } else if (extent) {
        line.height = Math.max(line.height, Number(extent.cy) / UNITS_A_POINT || 0);
        line.parts.push({ kind: "gap", width: Number(extent.cx) / UNITS_A_POINT || 0 });
      } else if (node.name.endsWith("tab")) line.parts.push({ kind: "tab", width: 0 });
      else if (node.name === "lastRenderedPageBreak") line.parts.push({ kind: "page", width: 0 });
      else if (/^(?:drawing|pict|object)$/.test(node.name)) line.drawings.push(node);
    }
  }
  return lines.map((one) => {
    const at = one.parts.findIndex(({ kind }) => kind === "page");
    return at < 0 ? one : { ...one, pageBeganAt: at / one.parts.length };
  });
}

function partsOf(text: string, size: number, isDark: boolean): Part[] {
  return [...text.matchAll(TOKENS)].map(({ 0: token, groups }) => {
    const count = (pattern: RegExp): number => token.match(pattern)?.length ?? 0;
    const [wide, capitals, spaces] = [count(WIDE), count(/\p{Lu}/gu), count(/\s/g)];
    const others = token.length - wide - capitals - spaces;
    const width = size * (wide + capitals * CAPITAL + spaces * SPACE + others * LETTER);
    return { kind: !groups?.gap && /[\p{L}\p{N}]/u.test(token) ? "words" : "gap", width, isDark };
  });
}

/** `sets` are the paragraph's properties. Where the words' places are in doubt, they fill the rows. */
export function placeWords(
  { parts }: Line,
  sets: readonly MaybeNode[],
  column: Column,
  top: number,
  height: number,
): { words: Words[]; rows: number } {
  const indent = (name: string): number =>
    sets.map((set) => pointsIn(child(set, "ind"), name)).find((one) => one !== undefined) ?? 0;
  const stops = sets.flatMap((set) => childrenNamed(child(set, "tabs"), "tab"));
  const places = stops.map((stop) => pointsIn(stop, "pos") ?? 0).sort((a, b) => a - b);
  const left = indent("left") || indent("start");
  const room = Math.max(column.width - left - indent("right"), TAB);

  const spans: { from: number; to: number; isDark: boolean }[] = [];
  let x = left + indent("firstLine") - indent("hanging");
  for (const { kind, width, isDark = true } of parts) {
    if (kind === "words") spans.push({ from: x, to: x + width, isDark });
    if (kind !== "tab") x += width;
    else x = places.find((place) => place > x) ?? (Math.floor(x / TAB) + 1) * TAB;
  }
  const rows = Math.max(1, Math.ceil((x - left) / room));
  const spare = room - (x - left);
  const alignment = valueAt(strongest(sets, "jc")) ?? "";
  const shift = alignment === "center" ? spare / 2 : /right|end/.test(alignment) ? spare : 0;
  const hasOddTab =
    parts.some(({ kind }) => kind === "tab") &&
    stops.some((stop) => !/left|start/.test(valueAt(stop) ?? ""));
  const isInDoubt =
    x - left > room * NEARLY_FULL ||
    hasOddTab ||
    strongest(sets, "numPr") !== undefined ||
    isOn(strongest(sets, "bidi"));

  const strip = (from: number, to: number, isDark: boolean): Words => ({
    minX: column.left + from,
    maxX: column.left + to,
    minY: top + height / 2 - HALF_STRIP,
    maxY: top + (rows - 0.5) * height + HALF_STRIP,
    isDark,
    isProse: rows > 1,
  });
  if (spans.length === 0 || !isInDoubt) {
    return {
      rows,
      words: spans.map(({ from, to, isDark }) => strip(from + shift, to + shift, isDark)),
    };
  }
  const hasDark = spans.some(({ isDark }) => isDark);
  return { rows, words: [strip(0, column.width, hasDark)] };
}
