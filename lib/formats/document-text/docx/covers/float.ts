import { BLACK, type Colour, isAlike, WHITE } from "../colours";

/** A drawing that the text does not wrap round, and that something may be lost under. In points. */
export interface Float {
  across: Placing;
  down: Placing;
  /** A patch is a plain, empty shape, in black or in a white that has no outline. */
  kind: "black patch" | "white patch" | "other";
  /** Only a black patch hides anything from there, and only dark words. */
  isBehind: boolean;
  /** The ids of its pictures, if it has nothing else that is opaque. */
  pictures: string[];
}

export interface Placing {
  /** What it is measured from, in Word's words, such as "page" or "paragraph". */
  from: string;
  /** An offset, or an alignment such as "center". */
  at: number | string;
  size: number;
}

/** How one shape is painted. A fill of a colour that is not known here is "other". */
export interface Paint {
  fill: Colour | "other";
  isOutlined: boolean;
  isPlain: boolean;
}

/** Not one of Word's elements. Its `id` names the picture that shows how a drawing looks. */
export const LIKENESS = "likeness";
/** Office's numbers for an arc, a line, the connectors, brackets, braces and WordArt. */
export const HOLLOW_SHAPE_TYPE = /^(?:19|20|3[2-9]|40|8[5-8]|136|18[56])$/;
/** In points. Anything thinner is a rule, and covers no words. */
export const THINNEST_COVER = 6;
/** Of 1. Words can be read through anything less. */
export const NEARLY_OPAQUE = 0.9;
const LARGEST_CHECK_BOX = 20;
/** A box with any other words in it is a banner or a callout. */
const LABEL_OF_A_PATCH = /^[^\p{L}\d]*(?:redacted\b.{0,40})?$/iu;

export function kindOf({ fill, isOutlined, isPlain }: Paint, label: string): Float["kind"] {
  if (fill === "other" || !isPlain || !LABEL_OF_A_PATCH.test(label.trim())) return "other";
  if (isAlike(fill, BLACK)) return "black patch";
  return isAlike(fill, WHITE) && !isOutlined ? "white patch" : "other";
}

/** Whether it is neither a rule, nor a form's check box, nor harmlessly behind the text. */
export function couldCover({ across, down, kind, isBehind }: Float, isOutlined: boolean): boolean {
  const [shorter, longer] = [Math.min(across.size, down.size), Math.max(across.size, down.size)];
  if (shorter < THINNEST_COVER) return false;
  if (kind === "black patch") return true;
  return !isBehind && !(isOutlined && longer <= LARGEST_CHECK_BOX);
}
