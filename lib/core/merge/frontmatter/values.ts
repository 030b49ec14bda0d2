import { type Draft, entriesOf, isNode, unwrap } from "@/lib/core/skill-file/yaml/draft";

/** A value in one version of the frontmatter, or undefined if that version lacks it. */
export type Value = Draft | undefined;

export function isMap(value: Value): boolean {
  return value !== undefined && unwrap(value) instanceof Map;
}

export function isList(value: Value): boolean {
  return value !== undefined && Array.isArray(unwrap(value));
}

/** True for an absent key, and for one with nothing after its colon. */
export function isBlank(value: Value): boolean {
  return value === undefined || unwrap(value) === null;
}

export function listItems(value: Value): Draft[] {
  const data = value === undefined ? undefined : unwrap(value);
  return Array.isArray(data) ? data : [];
}

/** Equal for values that say the same, however they are laid out. 1.1 and 1.10 differ. */
export function fingerprint(value: Value): string {
  if (value === undefined) return "";
  const data = unwrap(value);
  if (Array.isArray(data)) return `[${data.map(fingerprint).join()}]`;
  if (data instanceof Map) {
    const entries = Array.from(data, ([key, child]) => JSON.stringify(key) + fingerprint(child));
    return `{${entries.sort().join()}}`;
  }
  return typeof data === "number" ? spelling(value) : JSON.stringify(data);
}

/** What tells a list's item from the others: an entry's name or path, or else the whole item. */
export function nameOf(item: Draft): string {
  const entries = entriesOf(item);
  const name = entries.get("name") ?? entries.get("path") ?? item;
  return isMap(name) || isList(name) ? fingerprint(name) : spelling(name);
}

/** A value as someone who has never seen YAML would write it. */
export function readable(value: Value): string {
  if (value === undefined) return "";
  const data = unwrap(value);
  if (Array.isArray(data)) return data.map(readable).join("\n");
  if (data instanceof Map) {
    return Array.from(data, ([key, child]) => readableEntry(key, child)).join("\n");
  }
  if (typeof data === "boolean") return data ? "Yes" : "No";
  return data === null ? "" : spelling(value);
}

function readableEntry(key: string, value: Draft): string {
  const text = isList(value) ? listItems(value).map(readable).join(", ") : readable(value);
  return key === "name" ? text : `${keyInWords(key)} – ${text}`;
}

const KEY_WORDS = new Map([
  ["values", "choices"],
  ["enum", "choices"],
  ["query", "question"],
  ["minimum_inference_tier", "confidentiality tier"],
  ["ensemble_verification", "citation checking"],
]);

/** A key of an input or a column, in the words that the wizard uses. */
export function keyInWords(key: string): string {
  return KEY_WORDS.get(key) ?? key;
}

function spelling(scalar: Draft): string {
  return isNode(scalar) ? scalar.text : String(scalar);
}
