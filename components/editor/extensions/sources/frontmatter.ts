import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { FRONTMATTER_KEYS, type FrontmatterKey } from "@/lib/core/skill-file";
import { keyAtPath, knownKeyOf, type YamlLine } from "../frontmatter-lines";

const PART_OF_KEY = /^[\w-]*$/;
const PART_OF_VALUE = /^[^:]+: +["']?([\w.-]*)$/;

export function completeFrontmatter(
  context: CompletionContext,
  lines: YamlLine[],
): CompletionResult | null {
  const line = lines.find(({ to }) => context.pos <= to);
  if (!line || context.pos < line.keyFrom) return null;
  const typed = context.state.sliceDoc(line.keyFrom, context.pos);
  if (!PART_OF_KEY.test(typed)) return completeValue(context, line, typed);
  return typed !== "" || context.explicit ? completeKey(context, line, lines) : null;
}

function completeKey(
  { state }: CompletionContext,
  line: YamlLine,
  lines: YamlLine[],
): CompletionResult | null {
  const parent = line.scope.path?.join("/");
  const others = lines.filter((other) => other !== line);
  const siblings = new Set(
    others.filter(({ scope }) => scope === line.scope).map(({ key }) => key),
  );
  const fieldsSet = new Set(others.map((other) => fieldSetBy(knownKeyOf(other))));
  fieldsSet.delete(undefined);

  const options = FRONTMATTER_KEYS.filter(({ path }) => path.slice(0, -1).join("/") === parent)
    .filter((key) => isUsual(key) && !fieldsSet.has(fieldSetBy(key)))
    .map(({ path, help }) => ({ label: path.at(-1) ?? "", info: help }))
    .filter(({ label }) => !siblings.has(label))
    .map((option) => ({
      ...option,
      type: "property",
      apply: line.key ? option.label : `${option.label}: `,
    }));
  if (options.length === 0) return null;

  const word = /^[\w-]*/.exec(state.sliceDoc(line.keyFrom, line.to))?.[0] ?? "";
  return { from: line.keyFrom, to: line.keyFrom + word.length, options };
}

function completeValue(
  { state, pos }: CompletionContext,
  line: YamlLine,
  typed: string,
): CompletionResult | null {
  const start = PART_OF_VALUE.exec(typed)?.[1];
  const key = knownKeyOf(line);
  if (start === undefined || !key || key.values.length === 0) return null;
  const rest = /^[\w.-]*/.exec(state.sliceDoc(pos, line.to))?.[0] ?? "";
  const options = key.values.map((label) => ({ label, type: "enum", info: key.help }));
  return { from: pos - start.length, to: pos + rest.length, options };
}

function parentOf({ path }: FrontmatterKey): FrontmatterKey | undefined {
  return keyAtPath(path.slice(0, path.at(-2) === "[]" ? -2 : -1));
}

/** Other spellings are not offered, but what belongs under one that the file already uses is. */
function isUsual(key: FrontmatterKey): boolean {
  return !key.alternative || parentOf(key)?.alternative === true;
}

/** The field that a key holds whole, and that needs no second key under another spelling. */
function fieldSetBy(key: FrontmatterKey | undefined): string | undefined {
  if (!key || key.field === "frontmatter" || parentOf(key)?.field === key.field) return undefined;
  return key.field;
}
