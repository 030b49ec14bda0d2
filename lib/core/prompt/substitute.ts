import type { TextRange } from "@/lib/core/skill-file";
import { DOLLAR_TOKEN } from "@/lib/core/skill-file/body/argument-slots";
import { OWN_FOLDER } from "@/lib/core/skill-file/body/linked-files";
import { type Arguments, fillArgument } from "./arguments";

/** How a use of any argument is reported. No `{{placeholder}}` can spell it. */
export const ARGUMENTS = "$ARGUMENTS";

export const NAMED = /\{\{[ \t]*([\p{L}\p{N}_-]+)[ \t]*\}\}/gu;
const PLACEHOLDER = new RegExp(
  `${NAMED.source}|(${OWN_FOLDER.source})|${DOLLAR_TOKEN.source}`,
  "gu",
);

const BOUNDARY_HEADING =
  /(?<=^|[\n\v\f\r\u0085\u2028\u2029])(?:# Skill:|## Reference:|### Provided inputs for|## Operator system instructions|# Organization Profile|## Available skills)/giu;

export function placeholdersIn(template: string): Set<string | undefined> {
  return new Set(Array.from(template.matchAll(NAMED), ([, name]) => name));
}

/** Only `{{names}}`, for text that is not a prompt of its own. An unknown one stays. */
export function fillNames(text: string, values: Record<string, unknown>): string {
  return text.replace(NAMED, (token, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : token,
  );
}

/**
 * Replaces placeholders in one pass, literally, and reports which it used. A value cannot forge
 * one of the prompt's own headings, even in part: such a heading gets a leading backslash.
 */
export function substitute(
  template: string,
  valueOf: (name: string) => string | undefined,
  typed: Arguments,
): { text: string; used: string[] } {
  const used: string[] = [];
  const valueRanges: TextRange[] = [];
  let growth = 0;

  function valueFor(token: string, at: number, name?: string, folder?: string): string | undefined {
    // A skill's files are read by their paths within it.
    if (folder) return folder.endsWith("/") ? "" : ".";
    if (name) {
      const value = valueOf(name);
      if (value !== undefined) used.push(name);
      return value;
    }
    const argument = fillArgument(token, { text: template, offset: at }, typed);
    if (argument?.received) used.push(ARGUMENTS);
    return argument?.value;
  }

  const filled = template.replace(
    PLACEHOLDER,
    (token, name: string | undefined, folder: string | undefined, at: number) => {
      const value = valueFor(token, at, name, folder);
      if (value === undefined) return token;
      valueRanges.push({ from: at + growth, to: at + growth + value.length });
      growth += value.length - token.length;
      return value;
    },
  );

  const text = filled.replace(BOUNDARY_HEADING, (heading, at: number) => {
    // A value that ends just where the heading starts supplied, or vanished from, its line start.
    const shapedByValue = valueRanges.some(
      ({ from, to }) => from < at + heading.length && to >= at,
    );
    return shapedByValue ? `\\${heading}` : heading;
  });
  return { text, used };
}
