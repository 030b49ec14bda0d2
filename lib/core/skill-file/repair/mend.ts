import type { ParsedSkill } from "../parse-skill";
import type { TextEdit, TextRange } from "../types";

/** A repair that is yet to be made. */
export interface Mend {
  code: string;
  /** What was done, in plain words. */
  message: string;
  edits: TextEdit[];
  /** The change has nothing to show in a redline. */
  invisible?: boolean;
}

export interface Origin {
  /** The folder's or file's name, without its extension. */
  name: string;
}

/** Finds one kind of damage. The edits of all its mends refer to the same text. */
export type Step = (skill: ParsedSkill, origin: Origin) => Iterable<Mend>;

export function replacing({ from, to }: TextRange, insert: string): TextEdit {
  return { from, to, insert };
}

export function inserting(offset: number, insert: string): TextEdit {
  return { from: offset, to: offset, insert };
}

/** The one edit that turns `before` into `after`, without the lines they start and end with. */
export function editBetween(before: string, after: string): TextEdit {
  const oldLines = before.split(/(?<=\n)/);
  const newLines = after.split(/(?<=\n)/);
  const shared = Math.min(oldLines.length, newLines.length);
  let head = 0;
  while (head < shared && oldLines[head] === newLines[head]) head += 1;
  let tail = 0;
  while (head + tail < shared && oldLines.at(-1 - tail) === newLines.at(-1 - tail)) tail += 1;

  const from = oldLines.slice(0, head).join("").length;
  const kept = oldLines.slice(oldLines.length - tail).join("").length;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}
