import type { FieldName } from "../types";
import { hasValue, type KeyPath, nodeAt, type YamlNode } from "../yaml/tree";
import { FIELDS } from "./field-table";

/** In the order in which a new SKILL.md lists them. */
export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

export function pathsOf(field: FieldName): KeyPath[] {
  return FIELDS[field].paths;
}

/** Where a field goes in a file that does not have it yet. */
export function homeOf(field: FieldName): KeyPath {
  const paths = pathsOf(field);
  return paths.find(([first]) => first === "lq_ai") ?? paths[0] ?? [field];
}

/** Where this file keeps a field. An empty key does not hide a filled one elsewhere. */
export function pathIn(root: YamlNode | undefined, field: FieldName): KeyPath {
  const present = pathsOf(field).filter((path) => nodeAt(root, path));
  return present.find((path) => hasValue(nodeAt(root, path))) ?? present[0] ?? homeOf(field);
}

export function fieldNode(root: YamlNode | undefined, field: FieldName): YamlNode | undefined {
  return nodeAt(root, pathIn(root, field));
}
