import type { TextRange } from "@/lib/skill-file";

/** The key under which `$ARGUMENTS` is looked up. No `{{placeholder}}` can spell it. */
export const ARGUMENTS = "$ARGUMENTS";

const PLACEHOLDER = /\{\{[ \t]*([\p{L}\p{N}_-]+)[ \t]*\}\}|\$ARGUMENTS/gu;

const BOUNDARY_HEADING =
  /(?<=^|[\n\v\f\r\u0085\u2028\u2029])(?:# Skill:|## Reference:|### Provided inputs for|## Operator system instructions|# Organization Profile|## Available skills)/giu;

/**
 * Replaces placeholders in one pass, literally, and reports which it used. A value cannot forge
 * one of the prompt's own headings, even in part: such a heading gets a leading backslash.
 */
export function substitute(
  template: string,
  values: ReadonlyMap<string, string>,
): { text: string; used: string[] } {
  const used: string[] = [];
  const valueRanges: TextRange[] = [];
  let growth = 0;

  const filled = template.replace(
    PLACEHOLDER,
    (placeholder, name: string = ARGUMENTS, at: number) => {
      const value = values.get(name);
      if (value === undefined) return placeholder;
      used.push(name);
      valueRanges.push({ from: at + growth, to: at + growth + value.length });
      growth += value.length - placeholder.length;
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
