import { FIELD_NAMES, fieldNode } from "../fields/locate";
import type { ParsedSkill } from "../parse-skill";
import { contentStart, lineEnd } from "../text";
import type { FieldName, SkillPart, TextRange } from "../types";
import { walk, type YamlNode } from "../yaml/tree";

/** Where to report what has no place in the text, such as a missing field or a file. */
export function firstLine({ source }: ParsedSkill): TextRange {
  const from = contentStart(source);
  return { from, to: lineEnd(source, from) };
}

/** The value, or its key or dash when the value is empty. */
export function valueRange({ head, range }: YamlNode): TextRange {
  return range.from < range.to ? range : head;
}

export function fieldRange(skill: ParsedSkill, field: FieldName): TextRange {
  const node = fieldNode(skill.yaml, field);
  return node ? valueRange(node) : firstLine(skill);
}

/** The first line of the instructions, or the top of the file if they have none. */
export function bodyStart(skill: ParsedSkill): TextRange {
  const offset = skill.body.search(/\S/);
  if (offset === -1) return firstLine(skill);
  const from = skill.bodyRange.from + offset;
  return { from, to: lineEnd(skill.source, from) };
}

export function matchRange(match: RegExpExecArray, offset: number): TextRange {
  return { from: offset + match.index, to: offset + match.index + match[0].length };
}

/** The part of the skill that a range falls in. */
export function partAt(skill: ParsedSkill, { from }: TextRange): SkillPart {
  if (from >= skill.bodyRange.from) return "body";
  const field = FIELD_NAMES.find((name) => {
    const node = fieldNode(skill.yaml, name);
    return node && node.head.from <= from && from <= node.range.to;
  });
  return field ?? "frontmatter";
}

/** Each value of a field that is written without quotation marks. */
export function* plainValues(skill: ParsedSkill): Generator<[FieldName, YamlNode]> {
  for (const field of FIELD_NAMES) {
    const root = fieldNode(skill.yaml, field);
    for (const node of root ? walk(root) : [])
      if (node.kind === "scalar" && node.style === "PLAIN" && !node.aliasOf) yield [field, node];
  }
}
