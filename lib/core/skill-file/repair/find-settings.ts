import { guessFrontmatterEnd } from "../fences";
import { type Line, lineStart, linesOf } from "../text";
import { foldKey, isKnownKey } from "./known-keys";

/** `---`, and what a word processor, a markdown editor or a slip of the finger makes of it. */
const FENCE_LIKE = /^\\?(?!-$)[-\u2010-\u2015\u2212]+$/;
const KEY = /^\s*["']?([a-z][\w -]{0,40})["']?[:：]/i;
const LOWER_CASE_SETTING = /^\s*[a-z][\w.-]*:(?:\s|$)/;
const HEADING = /^#{1,6} /;

/** Where a text's settings are, however its fences were typed. */
export interface SettingsBlock {
  opening?: Line;
  /** The first line of the settings. */
  from: number;
  closing?: Line;
  /** Where a missing closing fence belongs, when there is no doubt. */
  end?: number;
}

/** Null for a plain prompt, even one that starts with a rule. */
export function findSettings(source: string, from = 0): SettingsBlock | null {
  const first = firstLineWithText(source, from);
  if (!first) return null;
  const opening = isFenceLike(first) ? first : undefined;
  const start = opening?.next ?? first.from;

  const { lines, closing } = readToFence(source, start, indentOf(first));
  const end = guessFrontmatterEnd(source, start);
  const leading = lines.filter((line) => line.from < end);
  const rest = lines.slice(leading.length);
  const isUnclosed = leading.length > 0 && startsInstructions(rest, closing !== undefined);

  const settings = isUnclosed ? leading : lines;
  if (!opening && !(closing || isUnclosed)) return null;
  if (!(opening ? readsAsSettings(settings, closing) : namesASkill(settings))) return null;
  return isUnclosed ? { opening, from: start, end } : { opening, from: start, closing };
}

export function firstLineWithText(source: string, from: number): Line | undefined {
  const offset = source.slice(from).search(/[^\s\p{Cf}]/u);
  if (offset === -1) return undefined;
  const [line] = linesOf(source, lineStart(source, from + offset));
  return line;
}

export function indentOf({ text }: Line): number {
  return text.length - text.trimStart().length;
}

function isFenceLike({ text }: Line): boolean {
  return FENCE_LIKE.test(text.replace(/\p{Cf}/gu, "").trim());
}

function readToFence(
  source: string,
  from: number,
  margin: number,
): { lines: Line[]; closing?: Line } {
  const lines: Line[] = [];
  let inBlockText = false;
  for (const line of linesOf(source, from)) {
    const atMargin = indentOf(line) <= margin;
    // An indented rule may be part of a `|` or `>` value.
    const isFence = isFenceLike(line) && (atMargin || !inBlockText);
    if (isFence || line.text === "...") return { lines, closing: line };
    if (atMargin && line.text.trim() !== "") inBlockText = false;
    inBlockText ||= /\s[|>][\d+-]{0,2}$/.test(line.text.trimEnd());
    lines.push(line);
  }
  return { lines };
}

/** Whether the lines after the last setting are instructions, and not a setting gone wrong. */
function startsInstructions(rest: Line[], beforeRule: boolean): boolean {
  const [first, ...others] = rest.filter((line) => line.text.trim() !== "");
  if (!first) return !beforeRule;
  const isHeading = HEADING.test(first.text);
  if (!beforeRule) return isHeading || first !== rest[0];
  // The rule could be the closing fence, and the heading a comment.
  const prose = others.filter((line) => !line.text.startsWith("#"));
  return isHeading && prose.length > 0 && !prose.some(({ text }) => LOWER_CASE_SETTING.test(text));
}

function readsAsSettings(lines: Line[], closing: Line | undefined): boolean {
  const written = lines.filter((line) => line.text.trim() !== "");
  if (written.length === 0) return closing !== undefined;
  if (written.some(({ text }) => /^(?:name|description):/.test(text))) return true;

  const first = written.find((line) => !line.text.trimStart().startsWith("#"));
  if (!first || !KEY.test(first.text)) return false;
  // “Role: You are a paralegal” starts a prompt. A known key or a lower-case one does not.
  return LOWER_CASE_SETTING.test(first.text) || written.map(keyOf).some(isKnownKey);
}

/** Without an opening fence, it takes both a name and a description to mark settings. */
function namesASkill(lines: Line[]): boolean {
  const keys = lines.map((line) => foldKey(keyOf(line)));
  return isKnownKey(keys[0] ?? "") && keys.includes("name") && keys.includes("description");
}

function keyOf({ text }: Line): string {
  return KEY.exec(text)?.[1] ?? "";
}
