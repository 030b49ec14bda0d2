import { FRONTMATTER_KEYS, parseSkill } from "@/lib/core/skill-file";
import { FIELDS } from "@/lib/core/skill-file/fields/field-table";
import type { YamlNode, YamlScalar } from "@/lib/core/skill-file/yaml/tree";
import { spanOf } from "./text";
import type { SkillText, Span } from "./types";

/** Where a piece of text is written in a file, and how to write another in its place. */
export interface Slot extends SkillText, Span {
  print: (text: string) => string;
}

const KNOWN_KEYS = new Map(FRONTMATTER_KEYS.map(({ path, field }) => [path.join("."), field]));
const LABELS = new Map(Object.entries(FIELDS).map(([field, { label }]) => [field, label]));
LABELS.set("title", "Name");

/** Every word of a SKILL.md but the keys that Deskbook itself defines. */
export function slotsOfSource(source: string): Slot[] {
  const { yaml, problem, frontmatterRange, bodyRange } = parseSkill(source);
  const whole = { from: 0, to: source.length };
  if (problem || !yaml || !frontmatterRange) return [asWritten(source, whole, "Source")];

  const slots: Slot[] = [];
  let readTo = frontmatterRange.from;
  const readCommentsUpTo = (to: number): void => {
    const between = asWritten(source, { from: readTo, to }, "A comment in the source");
    if (/[\p{L}\p{N}]/u.test(between.text)) slots.push(between);
  };
  for (const { node, path, isKey } of scalarsIn(yaml, [])) {
    if (node.range.from === node.range.to) continue;
    readCommentsUpTo(node.range.from);
    readTo = node.range.to;
    if (!isKey || !KNOWN_KEYS.has(path.join("."))) slots.push(scalarSlot(source, node, path));
  }
  readCommentsUpTo(frontmatterRange.to);
  return [...slots, { ...asWritten(source, bodyRange, "Instructions"), takesInputs: true }];
}

/** JSON is read string by string, so that an escape hides no name and a change breaks nothing. */
export function slotsOfFile(path: string, text: string): Slot[] {
  if (!/\.json$/i.test(path) || !isJson(text)) {
    return [asWritten(text, { from: 0, to: text.length }, path)];
  }
  return [...text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g)].map((match) => ({
    ...spanOf(match),
    label: path,
    text: match[0].startsWith('"') ? (JSON.parse(match[0]) as string) : match[0],
    print: (changed) => JSON.stringify(changed),
  }));
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function asWritten(text: string, { from, to }: Span, label: string): Slot {
  return { from, to, label, text: text.slice(from, to), print: (changed) => changed };
}

function* scalarsIn(
  node: YamlNode,
  path: string[],
  isKey = false,
): Generator<{ node: YamlScalar; path: string[]; isKey: boolean }> {
  if (node.aliasOf) return;
  if (node.kind === "scalar") yield { node, path, isKey };
  else if (node.kind === "list") {
    for (const item of node.items) yield* scalarsIn(item, [...path, "[]"]);
  } else {
    for (const [name, { key, value }] of node.entries) {
      yield* scalarsIn(key, [...path, name], true);
      yield* scalarsIn(value, [...path, name]);
    }
  }
}

function scalarSlot(source: string, node: YamlScalar, path: string[]): Slot {
  const field = path
    .map((_, depth) => KNOWN_KEYS.get(path.slice(0, depth + 1).join(".")))
    .findLast(Boolean);
  const label = LABELS.get(field ?? "") ?? "Other settings";
  if (node.style.startsWith("BLOCK")) return asWritten(source, node.range, label);

  const namesAnInput =
    field === "inputs" && /(?:required|optional)\.\[\](?:\.name)?$/.test(path.join("."));
  const isSlug = field === "name" || field === "tags";
  return {
    ...node.range,
    label,
    text: node.text,
    spelling: isSlug ? "slug" : namesAnInput ? "identifier" : undefined,
    // JSON's quoting is YAML's too. A bracket or a brace would otherwise change the meaning.
    print: (text) => (/^[a-z]\w*(?:[-_]\w+)+$/.test(text) ? text : JSON.stringify(text)),
  };
}
