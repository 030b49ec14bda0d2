import type { ParsedSkill } from "../../parse-skill";
import { type Line, quoted } from "../../text";
import type { TextEdit } from "../../types";
import { walk } from "../../yaml/tree";
import { indentOf } from "../find-settings";
import { expectsCollection } from "../known-keys";
import { inserting, type Mend, replacing } from "../mend";
import { isBlockText, scanSettings, type Setting, settingLines } from "./scan";

const INDENT = 2;
/** What a word processor makes of the hyphen that starts an item, or of the space after it. */
const BULLET = /^ *(?:[–—•]\s|-\u00a0)/;

export function* mendIndentation(skill: ParsedSkill): Generator<Mend> {
  const lines = settingLines(skill).filter(({ text }) => text.trim() !== "");
  if (lines.length === 0 || (!skill.problem && !hasIndentInsideText(skill))) return;

  // After enough spaces, a tab in a `|` or `>` value is the author's text.
  const blockText = new Set(scanSettings(skill).filter(isBlockText).flatMap(indentedLines));
  const others = lines.filter((line) => !blockText.has(line.from));
  const tab = " ".repeat(tabWidth(others));
  const edits = others.flatMap((line) => {
    const written = line.text.slice(0, indentOf(line));
    const spaces = written.replace(/\s/g, (space) => (space === "\t" ? tab : " "));
    const range = { from: line.from, to: line.from + written.length };
    return spaces === written ? [] : [replacing(range, spaces)];
  });
  if (edits.length === 0) return;
  const message = "Indented the settings with ordinary spaces, in place of tabs or special spaces.";
  yield { code: "indentation", message, edits };
}

/** YAML takes a non-breaking space for the first letter of a key or value, and says nothing. */
function hasIndentInsideText({ source, yaml }: ParsedSkill): boolean {
  const starts = [...(yaml ? walk(yaml) : [])].flatMap(({ head, range }) => [head, range]);
  return starts.some(({ from, to }) => from < to && /[^\S \t\n]/.test(source.charAt(from)));
}

function indentedLines({ column, continuation }: Setting): number[] {
  const margin = " ".repeat(column + 1);
  return continuation.filter(({ text }) => text.startsWith(margin)).map(({ from }) => from);
}

/** A tab stands for one level, as the lines indented with spaces measure it. */
function tabWidth(lines: Line[]): number {
  const widths = lines.flatMap(({ text }) => /^ +(?=\S)/.exec(text)?.[0].length ?? []);
  return widths.length > 0 ? Math.min(...widths, 8) : INDENT;
}

export function* mendColons(skill: ParsedSkill): Generator<Mend> {
  for (const { key, line, headEnd } of scanSettings(skill)) {
    const written = skill.source.slice(headEnd - 1, line.to);
    if (key === "" || /^:(?:[ \t]+\S|[ \t]*$)/.test(written)) continue;
    const range = { from: headEnd - 1, to: line.to - written.slice(1).trimStart().length };
    yield {
      code: "space_after_colon",
      message: `Put a plain colon and a space after ${quoted(key)}.`,
      edits: [replacing(range, range.to === line.to ? ":" : ": ")],
    };
  }
}

export function* mendBullets(skill: ParsedSkill): Generator<Mend> {
  const edits: TextEdit[] = [];
  let inList = false;
  for (const line of settingLines(skill)) {
    const text = line.text.trim();
    const bullet = BULLET.exec(line.text)?.[0];
    if (bullet && inList) {
      const to = line.from + bullet.length;
      edits.push(replacing({ from: to - "- ".length, to }, "- "));
    } else if (text !== "" && !text.startsWith("- ")) {
      inList = text.endsWith(":") && expectsCollection(text.slice(0, -1));
    }
  }
  if (edits.length === 0) return;
  yield { code: "list_bullets", message: "Changed the bullets in a list to hyphens.", edits };
}

export function* indentContinuations(skill: ParsedSkill): Generator<Mend> {
  for (const { key, column, continuation } of scanSettings(skill)) {
    const strays = continuation.filter((line) => indentOf(line) <= column);
    if (strays.length === 0 || expectsCollection(key)) continue;
    const model = continuation.find((line) => indentOf(line) > column);
    const indent = model ? indentOf(model) : column + INDENT;
    yield {
      code: "continuation_indented",
      message: `Indented the text that continues ${key ? quoted(key) : "an entry"} on a new line.`,
      edits: strays.map((line) => inserting(line.from, " ".repeat(indent - indentOf(line)))),
    };
  }
}

/** Only a line repeated word for word. Between two different values, the author has to choose. */
export function* removeRepeats(skill: ParsedSkill): Generator<Mend> {
  if (skill.problem?.code !== "duplicate_key") return;
  let siblings: Setting[] = [];
  for (const setting of scanSettings(skill)) {
    const { key, column, isItem, inline, line } = setting;
    // A dash starts a new map, even in the same column.
    siblings = siblings.filter((other) => other.column <= (isItem ? column - 1 : column));
    const first = siblings.find((other) => other.column === column && other.key === key);
    if (first?.inline === inline && isOneLine(first) && isOneLine(setting)) {
      const edits = [replacing({ from: line.from, to: line.next }, "")];
      yield { code: "repeat_removed", message: `Removed a repeat of ${quoted(key)}.`, edits };
    } else siblings.push(setting);
  }
}

function isOneLine({ inline, continuation }: Setting): boolean {
  return /^[^#&!]/.test(inline) && continuation.length === 0;
}
