import { error, warning } from "../diagnostics";
import type { ParsedSkill } from "../parse-skill";
import { applyEdits, contentStart } from "../text";
import type { Diagnostic, TextEdit } from "../types";
import { walk, type YamlNode } from "../yaml/tree";
import { replaceScalar } from "./fixes";
import { matchRange, partAt } from "./places";

/** NUL and half of a surrogate pair, neither of which PostgreSQL can store. */
const UNSTORABLE = /[\0\p{Cs}]+/gu;

/** Controls, zero-width characters, direction overrides, and the tags that can spell hidden text. */
const INVISIBLE_CHARACTERS =
  // eslint-disable-next-line no-control-regex -- finding control characters is the point
  /[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]+/gu;

/** Emoji, Arabic and Indic scripts need joiners, and right-to-left scripts need direction marks. */
const JOINER_OR_MARK = /^[\u200c-\u200f]$/;
const SHAPED_TEXT = /(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{M}]|[\u0590-\u0dff])$/u;
/** The flags of England, Scotland and Wales are a black flag followed by tags. */
const FLAG_TAGS = /^\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}$/u;

const UNSTORABLE_MESSAGE = "Remove the damaged character here. It cannot be saved.";
const INVISIBLE_MESSAGE =
  "There is an invisible character here, which can hide text or change its order. Remove it unless you meant it.";

export function* checkUnstorable(skill: ParsedSkill): Generator<Diagnostic> {
  for (const { range, fix } of findCharacters(skill, UNSTORABLE, unstorableRemovals))
    yield error("unstorable_character", partAt(skill, range), range, UNSTORABLE_MESSAGE, fix);
}

export function* checkInvisible(skill: ParsedSkill): Generator<Diagnostic> {
  for (const { range, fix } of findCharacters(skill, INVISIBLE_CHARACTERS, invisibleRemovals))
    yield warning("invisible_character", partAt(skill, range), range, INVISIBLE_MESSAGE, fix);
}

/** Those that are written out, and then those that only an escape makes. */
function* findCharacters(
  skill: ParsedSkill,
  pattern: RegExp,
  removalsIn: (text: string, from: number) => Iterable<TextEdit>,
): Generator<Pick<Diagnostic, "range" | "fix">> {
  const label = "Remove the character";
  for (const edit of removalsIn(skill.source, contentStart(skill.source)))
    yield { range: edit, fix: { label, edits: [edit] } };
  for (const node of escapedScalars(skill)) {
    const edits = [...removalsIn(node.text, 0)];
    const written = skill.source.slice(node.range.from, node.range.to);
    if (edits.length === 0 || written.search(pattern) !== -1) continue;
    yield { range: node.range, fix: replaceScalar(label, node, applyEdits(node.text, edits)) };
  }
}

function* unstorableRemovals(source: string): Generator<TextEdit> {
  for (const match of source.matchAll(UNSTORABLE)) yield { ...matchRange(match, 0), insert: "" };
}

function* invisibleRemovals(source: string, from: number): Generator<TextEdit> {
  for (const match of source.slice(from).matchAll(INVISIBLE_CHARACTERS)) {
    const range = matchRange(match, from);
    const before = source.slice(Math.max(0, range.from - 2), range.from);
    if (JOINER_OR_MARK.test(match[0]) && SHAPED_TEXT.test(before)) continue;
    if (before === "\u{1f3f4}" && FLAG_TAGS.test(match[0])) continue;
    // Word marks a line break with a vertical tab. Removing it would join two words.
    yield { ...range, insert: /[\v\f\x85]/.test(match[0]) ? " " : "" };
  }
}

/** Only inside double quotes can an escape such as `\0` make a character that the text lacks. */
function* escapedScalars(skill: ParsedSkill): Generator<YamlNode> {
  if (!skill.yaml) return;
  for (const node of walk(skill.yaml)) {
    if (node.aliasOf) continue;
    if (node.kind === "scalar" && node.style === "QUOTE_DOUBLE") yield node;
    if (node.kind === "map") yield* Array.from(node.entries.values(), ({ key }) => key);
  }
}
