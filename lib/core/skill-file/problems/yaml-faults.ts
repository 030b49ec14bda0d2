import { error, replaceWith } from "../diagnostics";
import { LIMITS } from "../limits";
import { lineEnd, lineStart, positionAt, quoted } from "../text";
import type { Diagnostic, Fix, TextRange } from "../types";
import { fulfils } from "../yaml/draft";
import type { YamlFault } from "../yaml/read";
import type { YamlEntry } from "../yaml/tree";
import { explainSyntax } from "./yaml-syntax";

export function explainFault(source: string, frontmatter: TextRange, fault: YamlFault): Diagnostic {
  switch (fault.kind) {
    case "syntax":
      return explainSyntax(source, frontmatter, fault.code, fault.range.from);
    case "duplicate": {
      const { line } = positionAt(source, fault.first.key.range.from);
      const message = `${quoted(fault.first.key.text)} is already set on line ${line}. Keep one of the two.`;
      const fix = removeRepeat(source, fault.first, fault.second);
      return error("duplicate_key", "frontmatter", fault.range, message, fix);
    }
    case "too-deep": {
      const message = `The settings are nested more than ${LIMITS.yamlDepth} levels deep. Flatten them.`;
      return error("yaml_too_deep", "frontmatter", fault.range, message);
    }
    case "too-many-aliases": {
      const message = `Values are reused with * more than ${LIMITS.aliasExpansions} times. Write them out instead.`;
      return error("too_many_aliases", "frontmatter", fault.range, message);
    }
  }
}

/** Offered only when both say the same. Otherwise the author has to choose. */
function removeRepeat(source: string, first: YamlEntry, { value }: YamlEntry): Fix | undefined {
  const from = lineStart(source, value.head.from);
  const to = lineEnd(source, value.range.to);
  const around = source.slice(from, value.head.from) + source.slice(value.range.to, to);
  if (around.trim() !== "" || !fulfils(first.value, value)) return undefined;
  return replaceWith("Remove the repeat", { from, to: source.indexOf("\n", to) + 1 }, "");
}
