import type { Declared } from "./style-sheet";

/** The custom properties that one element declares, and those that it inherits. */
export interface Variables {
  own: Declared;
  outer?: Variables;
}

const INNERMOST_USE = /var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)/g;
/** A variable may name another, or itself. */
const MOST_STEPS = 5;
const LONGEST_VALUE = 500;

/** Puts each variable's value in its place. A use that has none is left as it is. */
export function withVariables(
  written: Declared,
  outer: Variables | undefined,
): { declared: Declared; variables: Variables | undefined } {
  const entries = [...written].filter(([name]) => !name.startsWith("--"));
  const variables = entries.length < written.size ? { own: written, outer } : outer;
  const declared = new Map(entries.map(([name, value]) => [name, resolved(value, variables)]));
  return { declared, variables };
}

function resolved(written: string, variables: Variables | undefined): string {
  let value = written;
  for (let step = 0; step < MOST_STEPS && value.length <= LONGEST_VALUE; step++) {
    value = value.replace(
      INNERMOST_USE,
      (use, name: string, fallback?: string) =>
        valueOf(name.toLowerCase(), variables) ?? fallback?.trim() ?? use,
    );
  }
  return value;
}

function valueOf(name: string, variables: Variables | undefined): string | undefined {
  return variables && (variables.own.get(name) ?? valueOf(name, variables.outer));
}
