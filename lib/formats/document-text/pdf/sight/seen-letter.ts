import type { Colour } from "../../docx/colours";
import type { Letter } from "../drawing/drawing";
import type { Visibility } from "./visibility";

/** A letter, with what a person would make of it. */
export interface SeenLetter extends Letter {
  visibility: Visibility;
  /** The line through it, or under it. A mark that was made in a viewer has no colour. */
  strike?: Stroke;
  underline?: Stroke;
  /** Whether it stands on a line that is much longer than its words, as in a form. */
  isOnBlank?: boolean;
  isLink?: boolean;
}

export interface Stroke {
  colour: Colour | undefined;
}
