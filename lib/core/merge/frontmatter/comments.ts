import { CST, Lexer } from "yaml";
import type { ParsedSkill } from "@/lib/core/skill-file/parse-skill";
import { lineStart } from "@/lib/core/skill-file/text";
import type { TextRange } from "@/lib/core/skill-file/types";
import type { YamlNode } from "@/lib/core/skill-file/yaml/tree";
import { nameOf } from "./values";

/** Marks that the lexer adds, which take up no room in the text. */
const LEXER_MARKS = new Set<string>([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);

export interface Comment extends TextRange {
  text: string;
  /** True when it follows a key or value on its line. */
  isTrailing: boolean;
  /** The path of the key or item that it stands beside or above. */
  subject: string | undefined;
}

export function commentsOf(skill: ParsedSkill): Comment[] {
  const starts = [...startsByPath(skill)];
  return Array.from(commentRanges(skill), ({ from, to }) => {
    const line = lineStart(skill.source, from);
    const [subject] = starts.find(([, start]) => start >= line) ?? [];
    const isTrailing = skill.source.slice(line, from).trim() !== "";
    return { from, to, text: skill.source.slice(from, to).trimEnd(), isTrailing, subject };
  });
}

/** Where each key and item starts, in order, by a path that is the same in every version. */
export function startsByPath({ yaml }: ParsedSkill): Map<string, number> {
  return new Map(yaml ? startsInside(yaml, "") : []);
}

function* startsInside(node: YamlNode, path: string): Generator<[string, number]> {
  if (node.aliasOf || node.kind === "scalar") return;
  const children: [string, YamlNode][] =
    node.kind === "list"
      ? node.items.map((item) => [nameOf(item), item])
      : Array.from(node.entries, ([key, { value }]) => [key, value]);
  for (const [name, child] of children) {
    yield [`${path}/${name}`, child.head.from];
    yield* startsInside(child, `${path}/${name}`);
  }
}

function* commentRanges({ source, frontmatterRange }: ParsedSkill): Generator<TextRange> {
  if (!frontmatterRange) return;
  let from = frontmatterRange.from;
  let isScalar = false;
  for (const token of new Lexer().lex(source.slice(from, frontmatterRange.to))) {
    const to = from + (LEXER_MARKS.has(token) ? 0 : token.length);
    if (!isScalar && token.startsWith("#")) yield { from, to: token.endsWith("\r") ? to - 1 : to };
    isScalar = token === CST.SCALAR;
    from = to;
  }
}
