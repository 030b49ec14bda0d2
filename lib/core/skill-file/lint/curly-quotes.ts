import { replaceWith, warning } from "../diagnostics";
import { FIELD_NAMES, fieldNode } from "../fields/locate";
import type { ParsedSkill } from "../parse-skill";
import type { Diagnostic } from "../types";
import { insideQuotes } from "../yaml/quotation-marks";
import { doubleQuoted } from "../yaml/scalars";
import { walk } from "../yaml/tree";

/** Word curls the marks that were typed around a value, and YAML then takes them for text. */
export function* checkCurlyQuotes(skill: ParsedSkill): Generator<Diagnostic> {
  for (const field of FIELD_NAMES) {
    const root = fieldNode(skill.yaml, field);
    for (const node of root ? walk(root) : []) {
      if (node.kind !== "scalar" || node.style !== "PLAIN" || node.aliasOf) continue;
      const inside = /^[“”„‘’]/.test(node.text) ? insideQuotes(node.text) : null;
      if (inside === null) continue;
      const message = "These curly quotation marks are read as part of the text.";
      const fix = replaceWith("Leave them out of the text", node.range, doubleQuoted(inside));
      yield warning("curly_quotes", field, node.range, message, fix);
    }
  }
}
