export type { Conflict } from "./conflict";
export type { Choice, Merge, Side, Versions } from "./merge";
export { combine, contested, prevailingSide, settled } from "./merge";
export { mergeFolder, withNamesOf } from "./merge-folder";
export { mergeSource } from "./merge-source";
export { mergeText, type Passages } from "./merge-text";
export { redline, redlineByLine, type RedlineLine, type RedlineRun } from "./redline";
