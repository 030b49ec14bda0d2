import { FRONTMATTER_KEYS } from "../fields/keys";

/** One spelling for `Argument Hint`, `argument_hint` and `argumentHint`. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "");
}

const KNOWN_KEYS = new Set(FRONTMATTER_KEYS.map(({ path }) => foldKey(path.at(-1) ?? "")));

const COLLECTION_KEYS = new Set(
  [
    ...["lq_ai", "metadata", "resources", "capabilities", "scripts", "columns"],
    ...["inputs", "required", "optional", "values", "enum"],
    ...["tags", "trigger_examples", "allowed-tools", "tool_usage"],
  ].map(foldKey),
);

/** Whether a key means something at any level, however it is spelt. */
export function isKnownKey(key: string): boolean {
  return KNOWN_KEYS.has(foldKey(key));
}

export function expectsCollection(key: string): boolean {
  return COLLECTION_KEYS.has(foldKey(key));
}

export function expectsText(key: string): boolean {
  return isKnownKey(key) && !expectsCollection(key);
}
