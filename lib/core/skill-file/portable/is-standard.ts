import { CST, Lexer } from "yaml";
import type { EditableSkill } from "../edit/rewrite";
import { codePointLength, lineStart } from "../text";
import { childrenOf, nodeAt, walk, type YamlNode } from "../yaml/tree";
import { hasVisibleText, MAX_STANDARD_DESCRIPTION, STANDARD_KEYS } from "./format";

/** What the validator's parser, StrictYAML, leaves out of YAML or reads in its own way. */
const REFUSED_TOKENS = new Set<CST.TokenType | null>([
  "flow-seq-start",
  "flow-map-start",
  "anchor",
  "alias",
  "tag",
  "explicit-key-ind",
  "directive-line",
  "doc-end",
]);

/** Controls, and what YAML 1.1 takes for a line break. */
const REFUSED_CHARACTERS = /[^\P{Cc}\t\r\n]|\r(?!\n)|[\u2028\u2029\ufeff\ufffe\uffff]/u;

/**
 * Whether a skill without lint errors passes the Agent Skills reference validator as it is.
 * Rare syntax counts as failing, since a needless rewrite does no harm.
 */
export function isStandard(skill: EditableSkill): boolean {
  const { source, frontmatterRange, yaml } = skill;
  const frontmatter = source.slice(frontmatterRange.from, frontmatterRange.to);
  return (
    /^--- *\r?\n/.test(source) &&
    !frontmatter.includes("---") &&
    !REFUSED_CHARACTERS.test(frontmatter) &&
    hasStandardFields(skill) &&
    hasStrictTokens(frontmatter) &&
    yaml !== undefined &&
    [...walk(yaml)].every((node) => isStrictNode(source, node))
  );
}

function hasStandardFields({ yaml, fields }: EditableSkill): boolean {
  if (yaml?.kind !== "map") return false;
  const texts = ["name", "description", "compatibility"].map((key) => nodeAt(yaml, [key]));
  return (
    [...yaml.entries.keys()].every((key) => STANDARD_KEYS.has(key)) &&
    texts.every((node) => node === undefined || node.kind === "scalar") &&
    hasVisibleText(fields.description) &&
    codePointLength(fields.description) <= MAX_STANDARD_DESCRIPTION
  );
}

function hasStrictTokens(frontmatter: string): boolean {
  let previous = "";
  for (const token of new Lexer().lex(frontmatter)) {
    // The lexer announces a scalar's text, which could otherwise pass for any token.
    const type = previous === CST.SCALAR ? "scalar" : CST.tokenType(token);
    if (REFUSED_TOKENS.has(type) || (type === "space" && token.includes("\t"))) return false;
    previous = token;
  }
  return true;
}

function isStrictNode(source: string, node: YamlNode): boolean {
  if (node.kind === "list") return true;
  if (node.kind === "scalar") {
    const written = source.slice(node.range.from, node.range.to);
    return node.style !== "PLAIN" || !/\t|^(?:=|<<)$/.test(written);
  }
  const keys = Array.from(node.entries.values(), ({ key }) => key);
  // Maps that are siblings must be indented alike.
  const columns = childrenOf(node)
    .filter((child) => child.kind === "map")
    .map(({ range }) => range.from - lineStart(source, range.from));
  return (
    new Set(columns).size <= 1 &&
    keys.every((key) => key.range.from < key.range.to && isStrictNode(source, key))
  );
}
