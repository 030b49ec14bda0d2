import { replaceWith, warning } from "../diagnostics";
import { FIELD_NAMES, fieldNode } from "../fields/locate";
import type { ParsedSkill } from "../parse-skill";
import { lineEnd, quoted } from "../text";
import type { Diagnostic, FieldName } from "../types";
import { meantText } from "../yaml/quotation-marks";
import { doubleQuoted } from "../yaml/scalars";
import { walk, type YamlNode } from "../yaml/tree";

/** Finds `Review clause #4`, where YAML takes everything from the # for a comment. */
export function* checkCutValues(skill: ParsedSkill): Generator<Diagnostic> {
  for (const field of FIELD_NAMES) {
    const root = fieldNode(skill.yaml, field);
    for (const node of root ? walk(root) : []) yield* checkValue(skill.source, node, field);
  }
}

function* checkValue(source: string, node: YamlNode, field: FieldName): Generator<Diagnostic> {
  if (node.kind !== "scalar" || node.style !== "PLAIN" || node.aliasOf) return;
  if (!source.startsWith(" #", node.range.to)) return;
  const lost = source.slice(node.range.to, lineEnd(source, node.range.to)).trimEnd();
  // `report # or table` is a comment. `#4`, or a # in the middle of a phrase, was meant as text.
  if (!/^ #\S/.test(lost) && !node.text.includes(" ")) return;

  const isEmpty = node.range.from === node.range.to;
  const range = { from: node.range.from + (isEmpty ? 1 : 0), to: node.range.to + lost.length };
  const message = `${quoted(lost.trim())} is read as a comment and left out. To keep it, put quotation marks around the whole value.`;
  const fix = replaceWith(
    "Put the value in quotation marks",
    range,
    doubleQuoted(meantText((node.text + lost).trim())),
  );
  yield warning("value_cut_by_comment", field, range, message, fix);
}
