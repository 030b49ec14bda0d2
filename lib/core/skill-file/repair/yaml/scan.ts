import type { ParsedSkill } from "../../parse-skill";
import { type Line, linesOf } from "../../text";
import type { TextRange } from "../../types";
import { indentOf } from "../find-settings";
import { foldKey, isKnownKey } from "../known-keys";

/** Settings as long as this were not typed by hand, and guessing at every line would be slow. */
const MAX_LINES = 1_000;
/** Each kind of repair costs another parse, and broken YAML is slow to parse. */
const MAX_BROKEN_LENGTH = 16_384;

const DASHES = /^ *(?:-(?:[ \t]+|$))*/;
const KEY = /^([\p{L}\p{N}_.-]+(?: [\p{L}\p{N}_.-]+){0,2}|"[^"]*"|'[^']*') ?([:：])(.?)/u;
/** To YAML, `Use when: asked` below a description is one more setting. */
const SENTENCE = /^(?:Use \p{L}|\p{L}[^\s:]*(?: [^\s:]+){3})/u;
const BLOCK_HEADER = /^[|>][\d+-]{0,2}(?:\s+#.*)?$/;

/** A `key: value` or `- item` as its author saw it, whether or not YAML agrees. */
export interface Setting {
  line: Line;
  /** Where the key starts, or else the dash. Lines indented further continue the value. */
  column: number;
  isItem: boolean;
  /** "" for a list item without one. */
  key: string;
  /** The offset after the colon, or after the dash when there is no key. */
  headEnd: number;
  /** What follows on the same line, trimmed. */
  inline: string;
  /** The other lines of the value, without blank ones. */
  continuation: Line[];
}

/** The lines between the fences. None when they are past mending. */
export function settingLines({ source, frontmatterRange, problem }: ParsedSkill): Line[] {
  const isPastLimit = /too_/.test(problem?.code ?? "");
  if (!frontmatterRange || isPastLimit) return [];
  if (problem && frontmatterRange.to - frontmatterRange.from > MAX_BROKEN_LENGTH) return [];
  const lines = [...linesOf(source, frontmatterRange.from, frontmatterRange.to)];
  return lines.length <= MAX_LINES ? lines : [];
}

/** Reads by indentation alone, since a YAML parser loses its way after the first mistake. */
export function scanSettings(skill: ParsedSkill): Setting[] {
  const settings: Setting[] = [];
  const isBroken = skill.problem !== null;
  for (const line of settingLines(skill)) {
    if (line.text.trim() === "") continue;
    const open = settings.at(-1);
    const setting = readSetting(line, isBroken);
    if (open && continues(open, line, setting, isBroken)) open.continuation.push(line);
    else if (setting) settings.push(setting);
  }
  return settings;
}

export function isBlockText({ inline }: Setting): boolean {
  return BLOCK_HEADER.test(inline);
}

/** From the value's first character to the end of its last line. */
export function valueRange({ line, inline, continuation }: Setting): TextRange {
  const inlineEnd = line.from + line.text.trimEnd().length;
  const first = continuation[0];
  return {
    from: inline === "" && first ? first.from + indentOf(first) : inlineEnd - inline.length,
    to: (continuation.at(-1) ?? line).to,
  };
}

function readSetting(line: Line, isBroken: boolean): Setting | null {
  const lead = DASHES.exec(line.text)?.[0] ?? "";
  const isItem = lead.includes("-");
  const [head = "", key = "", colon = "", next = ""] = KEY.exec(line.text.slice(lead.length)) ?? [];

  const isWellSpaced = colon === ":" && /^[ \t]?$/.test(next);
  let hasKey: boolean;
  // `- Review this: now` and `- mcp:search` are items of text.
  if (isItem) hasKey = isWellSpaced ? !key.includes(" ") : key === "name";
  else if (isWellSpaced || isKnownKey(key)) hasKey = true;
  else hasKey = isBroken && /^[a-z][\w-]*$/.test(key) && next !== "/";
  if (!hasKey && !isItem) return null;

  const headLength = lead.length + (hasKey ? head.length - next.length : 0);
  return {
    line,
    column: hasKey ? lead.length : lead.lastIndexOf("-"),
    isItem,
    key: hasKey ? key : "",
    headEnd: line.from + headLength,
    inline: line.text.slice(headLength).trim(),
    continuation: [],
  };
}

function continues(open: Setting, line: Line, setting: Setting | null, isBroken: boolean): boolean {
  const isIndented = indentOf(line) > open.column;
  if (isIndented && (isBlockText(open) || /^["'[{]/.test(open.inline))) {
    return !isBroken || isBlockText(open) || !isClosed(open.inline) || !isSlip(setting);
  }
  if (line.text.trimStart().startsWith("#")) return false;

  const isDescription = foldKey(open.key) === "description";
  const isStray = !isIndented && setting === null && isBroken;
  const hasText = open.continuation.length > 0 || /^[^#&!]/.test(open.inline);
  if (!hasText) {
    // Below a bare key come its entries, except where only text makes sense.
    const isProse = isDescription && open.inline === "";
    if (isProse && !setting?.isItem && !isSlip(setting)) return isIndented || isStray;
    return setting === null && open.inline === "" && isIndented && !line.text.includes(":");
  }
  if (isIndented) return !isSlip(setting);
  return isStray || (isDescription && /^\p{L}/u.test(open.inline) && SENTENCE.test(line.text));
}

function isClosed(inline: string): boolean {
  return inline.length > 1 && /["'\]}]$/.test(inline);
}

/** An indented `key: value` is more likely a slip in indentation than part of a sentence. */
function isSlip(setting: Setting | null): boolean {
  return setting !== null && /^[a-z][\w-]*$/.test(setting.key);
}
