import { replaceWith, warning } from "../diagnostics";
import type { ParsedSkill } from "../parse-skill";
import { lineEnd, quoted } from "../text";
import type { Diagnostic } from "../types";
import { meantText } from "../yaml/quotation-marks";
import { doubleQuoted } from "../yaml/scalars";
import { plainValues } from "./places";

/** Finds `Review clause #4`, where YAML takes everything from the # for a comment. */
export function* checkCutValues(skill: ParsedSkill): Generator<Diagnostic> {
  const { source } = skill;
  for (const [field, node] of plainValues(skill)) {
    if (!source.startsWith(" #", node.range.to)) continue;
    const lost = source.slice(node.range.to, lineEnd(source, node.range.to)).trimEnd();
    // `report # or table` is a comment. `#4`, or a # in the middle of a phrase, was meant as text.
    if (!/^ #\S/.test(lost) && !node.text.includes(" ")) continue;

    const isEmpty = node.range.from === node.range.to;
    const range = { from: node.range.from + (isEmpty ? 1 : 0), to: node.range.to + lost.length };
    const message = `${quoted(lost.trim())} is read as a comment and left out. To keep it, put quotation marks around the whole value.`;
    const whole = doubleQuoted(meantText((node.text + lost).trim()));
    const fix = replaceWith("Put the value in quotation marks", range, whole);
    yield warning("value_cut_by_comment", field, range, message, fix);
  }
}
