import { replaceWith, warning } from "../diagnostics";
import type { ParsedSkill } from "../parse-skill";
import type { Diagnostic } from "../types";
import { insideQuotes } from "../yaml/quotation-marks";
import { doubleQuoted } from "../yaml/scalars";
import { plainValues } from "./places";

/** Word curls the marks that were typed around a value, and YAML then takes them for text. */
export function* checkCurlyQuotes(skill: ParsedSkill): Generator<Diagnostic> {
  for (const [field, node] of plainValues(skill)) {
    const inside = /^[“”„‘’]/.test(node.text) ? insideQuotes(node.text) : null;
    if (inside === null) continue;
    const message = "These curly quotation marks are read as part of the text.";
    const fix = replaceWith("Leave them out of the text", node.range, doubleQuoted(inside));
    yield warning("curly_quotes", field, node.range, message, fix);
  }
}
