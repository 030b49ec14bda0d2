import { error, insertAt, replaceWith } from "../diagnostics";
import { guessFrontmatterEnd, isFence } from "../fences";
import { LIMITS } from "../limits";
import { slugify } from "../names";
import { contentStart, formatCount, lineBreakOf, lineEnd, linesOf } from "../text";
import type { Diagnostic, Fix, TextRange } from "../types";
import { inlineScalar } from "../yaml/scalars";
import { hasValue, nodeAt, type YamlNode } from "../yaml/tree";

/** What a word processor or a slip of the finger makes of `---`. */
const MISTYPED_FENCE = /^\s*(?:[-–—]+|\.\.\.)\s*$/;

export function missingFrontmatter(source: string): Diagnostic {
  const from = contentStart(source);
  const message =
    "Start the skill with its name and description, between two lines of three hyphens (---).";
  const range = { from, to: lineEnd(source, from) };
  return error("missing_frontmatter", "frontmatter", range, message, openFrontmatter(source, from));
}

function openFrontmatter(source: string, from: number): Fix {
  const lineBreak = lineBreakOf(source);
  const firstText = source.length - source.slice(from).trimStart().length;
  const [line] = linesOf(source, firstText);
  if (
    line &&
    MISTYPED_FENCE.test(line.text) &&
    guessFrontmatterEnd(source, line.next) > line.next
  ) {
    return replaceWith("Make --- the first line", { from, to: line.to }, "---");
  }
  if (line && /^(?:name|description):/.test(line.text)) {
    return replaceWith("Add the opening ---", { from, to: line.from }, `---${lineBreak}`);
  }
  const heading = line?.text.startsWith("# ") ? line.text : "";
  const name = inlineScalar(slugify(heading), false);
  const lines = ["---", `name: ${name}`, 'description: ""', "---", "", ""];
  return insertAt("Add a name and description", from, lines.join(lineBreak));
}

export function unclosedFrontmatter(source: string, opening: TextRange, end: number): Diagnostic {
  const message =
    "Add a line of three hyphens (---) between the skill's settings and its instructions.";
  const fix = closeFrontmatter(source, end);
  return error("unclosed_frontmatter", "frontmatter", opening, message, fix);
}

export function closeFrontmatter(source: string, end: number): Fix {
  const label = "Add the closing ---";
  const [line] = linesOf(source, end);
  if (line && MISTYPED_FENCE.test(line.text) && !isFence(line.text))
    return replaceWith(label, line, "---");
  const lineBreak = lineBreakOf(source);
  const finishLine = source[end - 1] === "\n" ? "" : lineBreak;
  return insertAt(label, end, `${finishLine}---${lineBreak}`);
}

export function frontmatterTooLong(opening: TextRange, length: number): Diagnostic {
  const message = `The skill's settings run to ${formatCount(length)} characters, and the limit is ${formatCount(LIMITS.frontmatter)}. Move long text into the instructions or a reference file.`;
  return error("frontmatter_too_long", "frontmatter", opening, message);
}

/** Fields are written into these two maps, so anything else there would be overwritten. */
export function shapeProblem(root: YamlNode): Diagnostic | null {
  if (hasValue(root) && root.kind !== "map") {
    const message =
      "Write one setting on each line, as in “name: nda-review”, with a space after the colon.";
    return error("frontmatter_not_a_map", "frontmatter", root.range, message);
  }
  const settings = nodeAt(root, ["lq_ai"]);
  if (settings && hasValue(settings) && settings.kind !== "map") {
    const message =
      "Put the settings for lq_ai on indented lines below it, as in “title: NDA review”.";
    return error("frontmatter_not_a_map", "frontmatter", settings.range, message);
  }
  return null;
}
