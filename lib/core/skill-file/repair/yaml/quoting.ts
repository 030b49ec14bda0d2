import type { ParsedSkill } from "../../parse-skill";
import { quoted } from "../../text";
import type { TextRange } from "../../types";
import { insideQuotes, meantText } from "../../yaml/quotation-marks";
import { readYaml } from "../../yaml/read";
import { doubleQuoted } from "../../yaml/scalars";
import { nodeAt } from "../../yaml/tree";
import { expectsCollection, expectsText } from "../known-keys";
import { type Mend, replacing } from "../mend";
import { isBlockText, scanSettings, type Setting, valueRange } from "./scan";

/** Text that YAML may read as something else. The parser has the last word. */
const SUSPECT = /^[^\p{L}\p{N}]|:(?:\s|$)|\s#/u;
/** YAML drops the first word of `!important note` and the last of `[clause] #4`, and says nothing. */
const LOSES_WORDS = /^!\S+ +[^\s"'[{|>#]|^\[[^\]]*\] #\S/;
const CURLY_ITEM = /(?<=[[,] {0,8})(?:[“„][^"“”„]*[”“]|‘[^'‘’]*’)(?= {0,8}[,\]])/g;

export function* straightenQuotes(skill: ParsedSkill): Generator<Mend> {
  for (const setting of scanSettings(skill)) {
    const range = valueRange(setting);
    const written = skill.source.slice(range.from, range.to);
    const straightened = straighten(written, setting.key);
    if (straightened === written) continue;
    yield {
      code: "curly_quotes",
      message: `Changed the curly quotation marks around ${nounFor(setting)} to straight ones.`,
      edits: [replacing(range, straightened)],
    };
  }
}

function straighten(written: string, key: string): string {
  if (written.startsWith("[") && expectsCollection(key) && !written.includes('"')) {
    return written.replace(CURLY_ITEM, (item) => doubleQuoted(item.slice(1, -1)));
  }
  const inside = /^[“”„‘’]/.test(written) ? insideQuotes(unfold(written)) : null;
  return inside === null ? written : doubleQuoted(inside);
}

export function* quoteValues(skill: ParsedSkill): Generator<Mend> {
  for (const setting of scanSettings(skill)) {
    const range = valueRange(setting);
    const written = skill.source.slice(range.from, range.to);
    if (isBlockText(setting) || !SUSPECT.test(written)) continue;
    if (!isMisread(skill, setting, written, range)) continue;

    const value = doubleQuoted(meantText(unfold(written)));
    // If the line is still wrong, the mistake was never in the value.
    const mended = skill.source.slice(setting.line.from, range.from) + value;
    if (readYaml(mended, { from: 0, to: mended.length }).fault) continue;
    yield {
      code: "value_quoted",
      message: `Put quotation marks around ${nounFor(setting)}, so that all of it is read as text.`,
      edits: [replacing(range, value)],
    };
  }
}

function isMisread(
  skill: ParsedSkill,
  setting: Setting,
  written: string,
  range: TextRange,
): boolean {
  const { key, inline, line } = setting;
  if (written.startsWith("#") || written.startsWith("!!") || sharesValue(skill, written)) {
    return false;
  }
  if (LOSES_WORDS.test(written)) return expectsText(key);
  // A list with a mistake in it would become one wrong item.
  if (/^[[{]/.test(written) && expectsCollection(key)) return false;

  const startsBelow = inline === "" && expectsText(key);
  if (!skill.problem && !startsBelow) return false;
  const { root, fault } = readYaml(skill.source, { from: line.from, to: range.to });
  return fault?.kind === "syntax" || (startsBelow && nodeAt(root, [key])?.kind === "map");
}

/** Whether a value takes part in YAML's reuse of values: `&name` here and `*name` there. */
function sharesValue({ source, frontmatterRange }: ParsedSkill, written: string): boolean {
  const [, sign, name] = /(?:^|^[[{].*?)([&*])([\w-]+)/s.exec(written) ?? [];
  if (!name) return false;
  const frontmatter = source.slice(0, frontmatterRange?.to);
  return frontmatter.includes((sign === "&" ? "*" : "&") + name);
}

/** Joins lines as YAML does: with a space, or with a line break where one is blank. */
function unfold(written: string): string {
  const lines = written.split("\n").map((line) => line.trim());
  return lines.join("\n").replace(/\n+/g, (breaks) => breaks.slice(1) || " ");
}

function nounFor({ key }: Setting): string {
  return key === "" ? "an entry in a list" : `the value of ${quoted(key)}`;
}
