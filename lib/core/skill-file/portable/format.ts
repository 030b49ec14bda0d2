import type { EditableSkill } from "../edit/rewrite";
import { readText } from "../fields/codec";
import { LIMITS } from "../limits";
import { titleOf } from "../names";
import type { ParsedSkill } from "../parse-skill";
import { shorten } from "../shorten";
import { printInline } from "../yaml/print-flow";
import { nodeAt } from "../yaml/tree";
import { withWideBrackets } from "./claude";

/*
 * This is a released file format. An import finds later edits by comparing a file with
 * `exportedSettings` of the original inside it, so a change here would make old exports look edited.
 */

/** The `metadata` key that holds the skill's own frontmatter, exactly as it was written. */
export const ORIGINAL_KEY = "deskbook-original-frontmatter";

/** The `metadata` key that says which amounts in the instructions the export escaped. */
export const AMOUNTS_KEY = "deskbook-escaped-amounts";

export const STANDARD_KEYS = new Set([
  "name",
  "description",
  "license",
  "compatibility",
  "allowed-tools",
  "metadata",
]);

export const MAX_STANDARD_DESCRIPTION = 1_024;

/** An export repeats some settings and indents them all, so it may pass the usual limit. */
export const MAX_EXPORTED_FRONTMATTER = 3 * LIMITS.frontmatter;

/** Other tools look for these in `metadata`. */
const CATALOGUE_FIELDS = ["title", "version", "author"] as const;

/** YAML has a limit on the length of a key, which escapes count towards. */
const MAX_KEY_LENGTH = 128;

export type TextMap = Map<string, string | TextMap>;

/** The frontmatter of a skill's export: only the standard keys, and only text. */
export function exportedSettings(skill: EditableSkill, escapedAmounts?: string): TextMap {
  const { from, to } = skill.frontmatterRange;
  const original = skill.source.slice(from, to).replaceAll("\r\n", "\n");
  const { name, description, license, compatibility } = skill.fields;
  const summary = hasVisibleText(description) ? description.trim() : titleOf({ name, title: "" });
  const settings = Object.entries({
    name,
    description: withWideBrackets(shorten(summary, MAX_STANDARD_DESCRIPTION)),
    license,
    compatibility,
    "allowed-tools": allowedTools(skill),
  });
  const exported: TextMap = new Map(settings.filter(([, text]) => text !== ""));
  const metadata = metadataAsText(skill);
  if (escapedAmounts) metadata.set(AMOUNTS_KEY, escapedAmounts);
  return exported.set("metadata", metadata.set(ORIGINAL_KEY, original));
}

/** The validator takes some control characters for white space. */
export function hasVisibleText(text: string): boolean {
  return /[^\s\p{Cc}]/u.test(text);
}

function allowedTools({ yaml, fields }: ParsedSkill): string {
  const written = nodeAt(yaml, ["allowed-tools"]);
  return (written?.kind === "scalar" && readText(written)) || fields.allowedTools.join(" ");
}

function metadataAsText({ yaml, fields }: ParsedSkill): TextMap {
  const metadata: TextMap = new Map();
  const own = nodeAt(yaml, ["metadata"]);
  for (const [key, { value }] of own?.kind === "map" ? own.entries : []) {
    if (key === ORIGINAL_KEY || key === AMOUNTS_KEY || key.length > MAX_KEY_LENGTH) continue;
    metadata.set(key, value.kind === "scalar" ? value.text : printInline(value, false));
  }
  for (const field of CATALOGUE_FIELDS) {
    if (fields[field] !== "" && !metadata.has(field)) metadata.set(field, fields[field]);
  }
  return metadata;
}
