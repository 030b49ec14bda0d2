import type { Diagnostic } from "./types";

const CODES = new Set([
  "body_not_portable",
  "claude_variable",
  "description_not_portable",
  "dollar_amount",
  "shell_substitution",
  "title_not_portable",
  "unquoted_text",
]);

/**
 * Whether a warning is about another tool's syntax or limits. Only the Source view shows those. An
 * export puts them right, or says what it cannot.
 */
export function isForProgrammers({ code }: Pick<Diagnostic, "code">): boolean {
  return CODES.has(code);
}
