import { FIELDS } from "@/lib/core/skill-file/fields/field-table";
import { FIELD_NAMES, pathsOf } from "@/lib/core/skill-file/fields/locate";
import { quoted } from "@/lib/core/skill-file/text";
import type { FieldName } from "@/lib/core/skill-file/types";
import type { KeyPath } from "@/lib/core/skill-file/yaml/tree";
import { keyInWords } from "./values";

/** Where a value is in the frontmatter, and what to call it in a conflict. */
export interface Place {
  path: KeyPath;
  label: string;
  /** Set at a field itself, not inside one. */
  field?: FieldName;
}

export const SETTINGS: Place = { path: [], label: "Settings" };

const FIELD_AT = new Map(
  FIELD_NAMES.flatMap((field) => pathsOf(field).map((path) => [JSON.stringify(path), field])),
);

export function placeOfKey(parent: Place, key: string): Place {
  const path = [...parent.path, key];
  const field = FIELD_AT.get(JSON.stringify(path));
  if (field) return { path, field, label: FIELDS[field].label };
  const isInsideValue = parent.field !== undefined || path.includes("[]");
  if (isInsideValue) return { path, label: `${parent.label}, ${keyInWords(key)}` };
  return { path, label: `Setting ${quoted(path.join("."))}` };
}

export function placeOfItem(list: Place, name: string): Place {
  const path = [...list.path, "[]"];
  if (list.field === "inputs") return { path, label: `Input ${quoted(name)}` };
  if (list.field === "columns") return { path, label: `Column ${quoted(name)}` };
  return { path, label: `${list.label}, ${quoted(name)}` };
}
