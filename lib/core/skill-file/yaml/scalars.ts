import { Scalar, stringify } from "yaml";
import type { Primitive, YamlNode } from "./tree";

/** Characters that only survive as escapes: controls, and what YAML 1.1 takes for line breaks. */
const NEEDS_ESCAPE = /[^\P{Cc}\n]|[\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/u;

/** One line that any YAML parser reads as exactly `text`. JSON strings are YAML too. */
export function doubleQuoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A value on one line, in the quotes that `previous` had by choice rather than by need. */
export function inlineScalar(value: Primitive, inFlow: boolean, previous?: YamlNode): string {
  if (typeof value !== "string") return stringify(value).trimEnd();
  if (!canBePlain(value, inFlow)) return doubleQuoted(value);
  if (previous?.kind !== "scalar" || !canBePlain(previous.text, inFlow)) return value;
  if (previous.style === "QUOTE_SINGLE") return `'${value.replaceAll("'", "''")}'`;
  return previous.style === "QUOTE_DOUBLE" ? doubleQuoted(value) : value;
}

/** The lines of a `|` or `>` scalar, or null when the value is better off on one line. */
export function blockScalar(value: Primitive, previous?: YamlNode): string[] | null {
  if (typeof value !== "string" || NEEDS_ESCAPE.test(value)) return null;
  // Outer white space needs indicators that few readers know, and editors strip it.
  if (value === "" || /^\s|\s$/.test(value.replace(/\n$/, "")) || value === "\n") return null;
  if (!value.includes("\n") && !isBlockScalar(previous)) return null;

  const scalar = new Scalar(value);
  const wasFolded = previous?.kind === "scalar" && previous.style === "BLOCK_FOLDED";
  scalar.type = wasFolded ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
  return stringify([scalar]).slice("- ".length, -1).split("\n");
}

export function isBlockScalar(node: YamlNode | undefined): boolean {
  return node?.kind === "scalar" && !node.aliasOf && node.style.startsWith("BLOCK");
}

function canBePlain(text: string, inFlow: boolean): boolean {
  if (text.includes("\n") || NEEDS_ESCAPE.test(text) || /^(?:\s|---|\.\.\.|=$|<<$)|\s$/.test(text))
    return false;
  // An import takes curly quotation marks around a plain value for YAML's own.
  if (/^[“”„‘’]/.test(text)) return false;
  if (inFlow && /[,[\]{}?:]/.test(text)) return false;
  // Python tools read YAML 1.1, in which `no` is a boolean and `2024-01-31` a date.
  return stringify([text], { compat: "yaml-1.1", lineWidth: 0 }) === `- ${text}\n`;
}
