import { replaceWith } from "../diagnostics";
import type { Fix } from "../types";
import { inlineScalar, isBlockScalar } from "../yaml/scalars";
import type { Primitive, YamlNode } from "../yaml/tree";

/** Swaps one scalar for another. Anything larger is for the author to rewrite. */
export function replaceScalar(
  label: string,
  node: YamlNode | undefined,
  value: Primitive,
): Fix | undefined {
  if (node?.kind !== "scalar" || node.value === null || isBlockScalar(node)) return undefined;
  return replaceWith(label, node.range, inlineScalar(value, true, node));
}
