import { groupBy } from "../group-by";
import { type Draft, sameMembers } from "../yaml/draft";
import { hasValue, itemsOf, type YamlNode } from "../yaml/tree";

/** How one kind of value is read from YAML, and written over what is there. */
export interface Codec<T> {
  /** An absent or unusable node reads as the default. */
  read(node: YamlNode | undefined): T;
  /** `undefined` removes the key. */
  write(value: T, previous: YamlNode | undefined): Draft | undefined;
}

/** `[contract]` and `Review this: now` are collections to YAML, but their authors meant text. */
export function readText(node: YamlNode | undefined): string {
  if (!node || !hasValue(node)) return "";
  if (node.kind === "scalar") return node.text;
  const isBlockList = node.kind === "list" && !node.flow;
  return isBlockList || node.text.includes("\n") ? "" : node.text;
}

export function readFlag(node: YamlNode | undefined): boolean | undefined {
  return node?.kind === "scalar" && typeof node.value === "boolean" ? node.value : undefined;
}

export function readNumber(node: YamlNode | undefined): number | undefined {
  return node?.kind === "scalar" && typeof node.value === "number" ? node.value : undefined;
}

export const requiredText: Codec<string> = { read: readText, write: (value) => value };

export const optionalText: Codec<string> = { read: readText, write: (value) => value || undefined };

export const optionalNumber: Codec<number | null> = {
  read: (node) => readNumber(node) ?? null,
  write: (value) => value ?? undefined,
};

export function flag(fallback: boolean): Codec<boolean> {
  return {
    read: (node) => readFlag(node) ?? fallback,
    write: (value) => (value === fallback ? undefined : value),
  };
}

/** A list of text. `split` reads one that is written as a single string. */
export function textList(split: (text: string) => string[]): Codec<string[]> {
  return {
    read(node) {
      if (node?.kind === "list") return node.items.map(readText);
      return readText(node) === "" ? [] : split(readText(node));
    },
    write(values, previous) {
      if (values.length === 0) return undefined;
      const asString = previous?.kind === "scalar" && joinLike(readText(previous), values, split);
      if (asString) return asString;

      const unused = groupBy(itemsOf(previous), readText);
      return values.map((value) => unused.get(value)?.shift() ?? value);
    },
  };
}

/** The values as one string in the manner of `written`, if that would read back the same. */
function joinLike(
  written: string,
  values: string[],
  split: (text: string) => string[],
): string | undefined {
  if (written === "") return undefined;
  const separators = written.includes(",") ? [", "] : [" ", ", "];
  const candidates = separators.map((separator) => values.join(separator));
  return candidates.find((text) => sameMembers(split(text), values));
}

export function splitOnCommas(text: string): string[] {
  return text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Splits on spaces and commas, except inside brackets: `Bash(git add:*)` is one tool. */
export function splitTools(text: string): string[] {
  return text.match(/(?:\([^()]*\)|[^\s,])+/g) ?? [];
}
