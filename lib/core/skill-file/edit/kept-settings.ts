import { type Codec, optionalNumber, optionalText, readText } from "../fields/codec";
import { canonicalJson, matchEntries } from "../fields/match-entries";
import type { ParsedSkill } from "../parse-skill";
import { type Draft, withValue } from "../yaml/draft";
import { itemsOf, type KeyPath, nodeAt, type YamlNode } from "../yaml/tree";
import { parseForEditing, rewriteFrontmatter } from "./rewrite";

/** A script's name and description, or a resource's path and type. */
interface KeptEntry {
  name: string;
  detail: string;
}

/** Settings that few skills have. They are no fields, since no column or diagnostic depends on them. */
export interface KeptSettings {
  workspaceVersion: number | null;
  scripts: KeptEntry[];
  createdAt: string;
  updatedAt: string;
  source: string;
  resources: KeptEntry[];
}

type Name = keyof KeptSettings;

const SETTINGS: { [K in Name]: { path: KeyPath; codec: Codec<KeptSettings[K]> } } = {
  workspaceVersion: { path: ["lq_ai", "capabilities", "workspace_version"], codec: optionalNumber },
  scripts: { path: ["lq_ai", "capabilities", "scripts"], codec: entryList("name", "description") },
  createdAt: { path: ["created_at"], codec: optionalText },
  updatedAt: { path: ["updated_at"], codec: optionalText },
  source: { path: ["source"], codec: optionalText },
  resources: { path: ["resources"], codec: entryList("path", "type") },
};

export function readKeptSetting<K extends Name>(skill: ParsedSkill, name: K): KeptSettings[K] {
  const { path, codec } = SETTINGS[name];
  return codec.read(nodeAt(skill.yaml, path));
}

/** The smallest edit after which the setting reads back as `value`. */
export function setKeptSetting<K extends Name>(
  source: string,
  name: K,
  value: KeptSettings[K],
): string {
  const skill = parseForEditing(source);
  if (canonicalJson(readKeptSetting(skill, name)) === canonicalJson(value)) return source;
  const { path, codec } = SETTINGS[name];
  const written = codec.write(value, nodeAt(skill.yaml, path));
  return rewriteFrontmatter(skill, withValue(skill.yaml, path, written));
}

/** Each entry is a map of the two keys, or just the name. Its other keys and comments follow it. */
function entryList(nameKey: string, detailKey: string): Codec<KeptEntry[]> {
  const readEntry = (node: YamlNode): KeptEntry => ({
    name: readText(node.kind === "map" ? nodeAt(node, [nameKey]) : node),
    detail: readText(nodeAt(node, [detailKey])),
  });

  function writeEntry({ name, detail }: KeptEntry, node: YamlNode | undefined): Draft {
    const old = node && readEntry(node);
    if (node && name === old?.name && detail === old.detail) return node;
    const named =
      node?.kind === "map" && name === old?.name ? node : withValue(node, [nameKey], name);
    return detail === old?.detail ? named : withValue(named, [detailKey], detail || undefined);
  }

  return {
    read: (node) => itemsOf(node).map(readEntry),
    write(entries, previous) {
      if (entries.length === 0) return undefined;
      const old = itemsOf(previous).map((node) => ({ node, value: readEntry(node) }));
      return matchEntries(old, entries).map(({ value, before }) => writeEntry(value, before?.node));
    },
  };
}
