import type { Text } from "@codemirror/state";
import { FRONTMATTER_KEYS, type FrontmatterKey, LIMITS } from "@/lib/core/skill-file";

const FENCE = /^\ufeff?---[ \t]*\r?$/;
const YAML_LINE = /^( *)(-(?: +|$))?(?:(["']?)([\w.-]+)\3:(?=\s|$))?(.*)$/s;
/** What can follow a key that still has its keys or items to come. */
const NO_VALUE = /^\s*(?:&\S+\s*)?(?:#.*)?$/s;

/** A map or list that lines belong to. Lines in the same one share the same object. */
interface Scope {
  /** Null inside a value that runs over several lines, where nothing is a key. */
  path: readonly string[] | null;
  column: number;
  isItem: boolean;
}

export interface YamlLine {
  from: number;
  to: number;
  scope: Scope;
  key: string | undefined;
  /** Where the key starts, or would. */
  keyFrom: number;
}

const KEYS_BY_PATH = new Map(FRONTMATTER_KEYS.map((key) => [key.path.join("/"), key]));

export function keyAtPath(path: readonly string[]): FrontmatterKey | undefined {
  return KEYS_BY_PATH.get(path.join("/"));
}

export function knownKeyOf({ scope, key }: YamlLine): FrontmatterKey | undefined {
  return scope.path && key ? keyAtPath([...scope.path, key]) : undefined;
}

/**
 * The frontmatter's lines if `pos` is among them, or else none. They are read by indentation alone,
 * because YAML that is being typed seldom parses. The instructions are never scanned.
 */
export function frontmatterAround(doc: Text, pos: number): YamlLine[] {
  const end = endOfFrontmatter(doc);
  const { number } = doc.lineAt(pos);
  if (number === 1 || number >= end) return [];

  const root: Scope = { path: [], column: -1, isItem: false };
  const lines: YamlLine[] = [];
  let open: Scope[] = [];
  for (let current = 2; current < end; current++) {
    const { from, to, text } = doc.line(current);
    const [, indent = "", dash = "", , key, rest = ""] = YAML_LINE.exec(text) ?? [];
    const column = indent.length + dash.length;
    // A list may stand in the same column as its key.
    const scopes = open.filter(
      (scope) =>
        scope.column < indent.length || (dash && !scope.isItem && scope.column === indent.length),
    );
    const enter = (segment: string | null, at: number): void => {
      const { path } = scopes.at(-1) ?? root;
      const inner = path && segment ? [...path, segment] : null;
      scopes.push({ path: inner, column: at, isItem: segment === "[]" });
    };

    if (dash) enter("[]", indent.length);
    lines.push({ from, to, key, keyFrom: from + column, scope: scopes.at(-1) ?? root });
    if (key) enter(NO_VALUE.test(rest) ? key : null, column);
    if (key || dash) open = scopes;
  }
  return lines;
}

/** The number of the first line after the YAML. With no closing fence, a blank line is its last. */
function endOfFrontmatter(doc: Text): number {
  if (!FENCE.test(doc.line(1).text)) return 1;
  let firstBlank: number | undefined;
  let number = 1;
  let length = 0;
  for (const text of doc.iterLines(2)) {
    number += 1;
    length += text.length + 1;
    if (FENCE.test(text)) return number;
    if (text.trim() === "") firstBlank ??= number;
    if (length > LIMITS.frontmatter) break;
  }
  return (firstBlank ?? number) + 1;
}
