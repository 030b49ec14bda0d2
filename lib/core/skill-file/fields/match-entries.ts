import { groupBy } from "../group-by";

/** JSON that is the same for equal values, whatever their key order. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

interface Named {
  name: string;
}

/** Signs that two entries are one and the same, the surest first. */
const LIKENESSES: ((value: Named, index: number) => string)[] = [
  (value, index) => `${index} ${canonicalJson(value)}`,
  (value) => canonicalJson(value),
  (value) => value.name,
  (_value, index) => String(index),
];

/**
 * Finds the old entry that each new value continues, so that its comments and unknown keys follow
 * it when it is moved, renamed or changed. No old entry is used twice.
 */
export function matchEntries<T extends Named, Old extends { value: T }>(
  old: Old[],
  values: T[],
): { value: T; before?: Old }[] {
  const matches: { value: T; before?: Old }[] = values.map((value) => ({ value }));
  const taken = new Set<Old>();
  for (const likeness of LIKENESSES) {
    const untaken = [...old.entries()].filter(([, entry]) => !taken.has(entry));
    const free = groupBy(untaken, ([index, entry]) => likeness(entry.value, index));
    for (const [index, match] of matches.entries()) {
      match.before ??= free.get(likeness(match.value, index))?.shift()?.[1];
      if (match.before) taken.add(match.before);
    }
  }
  return matches;
}
