import type { Conflict } from "./conflict";

export type Side = "mine" | "theirs";

export type Choice = Side | "both";

export interface Merge<T> {
  conflicts: Conflict[];
  /** Takes one choice for each conflict, in order, and throws a RangeError on any other number. */
  resolve(choices: Choice[]): T;
}

/** One thing as it was, and as each of two people left it. */
export type Versions<T> = Record<"base" | Side, T>;

export function mapVersions<T, U>(versions: Versions<T>, change: (version: T) => U): Versions<U> {
  const { base, mine, theirs } = versions;
  return { base: change(base), mine: change(mine), theirs: change(theirs) };
}

/** The side that holds every change, or null when each has a change that the other lacks. */
export function prevailingSide<T>({ base, mine, theirs }: Versions<T>): Side | null {
  if (theirs === base || theirs === mine) return "mine";
  return mine === base ? "theirs" : null;
}

export function settled<T>(value: T): Merge<T> {
  return mergeOf([], () => value);
}

export function contested<T>(
  conflict: Conflict,
  options: Record<Side, T> & { both?: T },
): Merge<T> {
  return mergeOf([conflict], ([choice]) => {
    if (choice !== "both") return choice === "mine" ? options.mine : options.theirs;
    if (options.both === undefined) throw new RangeError(`${conflict.label} cannot keep both.`);
    return options.both;
  });
}

/** Several merges as one, whose conflicts are theirs in order. */
export function combine<Parts extends unknown[], T>(
  merges: { [Index in keyof Parts]: Merge<Parts[Index]> },
  assemble: (parts: Parts) => T,
): Merge<T> {
  const conflicts = merges.flatMap((merge) => merge.conflicts);
  return mergeOf(conflicts, (choices) => {
    let used = 0;
    const parts = merges.map((merge) => {
      used += merge.conflicts.length;
      return merge.resolve(choices.slice(used - merge.conflicts.length, used));
    });
    return assemble(parts as Parts);
  });
}

function mergeOf<T>(conflicts: Conflict[], build: (choices: Choice[]) => T): Merge<T> {
  return {
    conflicts,
    resolve(choices) {
      if (choices.length === conflicts.length) return build(choices);
      throw new RangeError(`Expected ${conflicts.length} choices, but got ${choices.length}.`);
    },
  };
}
