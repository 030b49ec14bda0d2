import type { ErrorCode } from "yaml";
import { error, insertAt, replaceWith } from "../diagnostics";
import { guessFrontmatterEnd } from "../fences";
import { applyEdits, type Line, linesOf } from "../text";
import type { Diagnostic, Fix, TextRange } from "../types";
import { meantItems, meantText } from "../yaml/quotation-marks";
import { readYaml } from "../yaml/read";
import { doubleQuoted } from "../yaml/scalars";
import { closeFrontmatter } from "./structure";

/** The parser often notices a mistake some lines after it was made. */
const LINES_TO_LOOK_BACK = 40;

/** Each guess costs another parse, which is too slow to do on every keystroke past this size. */
const MAX_LENGTH_FOR_GUESSING = 16_384;

/** The key or dash before a value that starts on the same line. */
const HEAD = /^ *(?:(?:- +)?[\w.-]+: +|- +)(?=\S)/;

const INDENTATION =
  "Check this line's indentation: settings that belong together must start in the same column.";
const TABS = "Indent with spaces rather than tabs.";
const NO_KEY =
  "This line is not in the form “setting: value”. If it continues the line above, indent it.";

const GENERAL_CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: INDENTATION,
  BLOCK_AS_IMPLICIT_KEY: `${INDENTATION} A value that contains a colon needs quotation marks.`,
  MULTILINE_IMPLICIT_KEY: NO_KEY,
  BAD_DQ_ESCAPE: "Inside double quotation marks, write each backslash twice (\\\\).",
  BAD_ALIAS: "A value that starts with * needs quotation marks around it.",
  TAB_AS_INDENT: TABS,
};

function invalid(range: TextRange, message: string, fix?: Fix): Diagnostic {
  return error("invalid_yaml", "frontmatter", range, message, fix);
}

/** Names the likely cause of a syntax error: the first guess whose fix gets the parser past it. */
export function explainSyntax(
  source: string,
  frontmatter: TextRange,
  code: ErrorCode,
  offset: number,
): Diagnostic {
  const lines = [...linesOf(source, frontmatter.from, frontmatter.to)];
  const index = lines.findLastIndex((line) => line.from <= offset && line.text.trim() !== "");
  const line = lines[index];
  if (!line) return invalid(frontmatter, NO_KEY);

  const guesses = [
    () => tabsAsIndentation(lines, line),
    () => noSpaceAfterColon(line),
    () => missingFence(source, frontmatter, line),
    () => unquotedValue(source, lines, index),
  ];
  const isSmall = frontmatter.to - frontmatter.from <= MAX_LENGTH_FOR_GUESSING;
  for (const guess of isSmall ? guesses : []) {
    const cause = guess();
    if (cause?.fix && getsPast(source, frontmatter, cause.fix, line)) return cause;
  }
  const range = { from: line.to - line.text.trimStart().length, to: line.to };
  const fallback = HEAD.test(line.text)
    ? `${INDENTATION} Close any quotation mark or bracket above.`
    : NO_KEY;
  return invalid(range, GENERAL_CAUSES[code] ?? fallback);
}

function getsPast(source: string, frontmatter: TextRange, fix: Fix, line: Line): boolean {
  const fixed = applyEdits(source, fix.edits);
  const growth = fixed.length - source.length;
  const fence = fix.edits.find((edit) => edit.insert.startsWith("---"));
  const { fault } = readYaml(fixed, {
    from: frontmatter.from,
    to: fence?.from ?? frontmatter.to + growth,
  });
  return fault?.kind !== "syntax" || (!fence && fault.range.from >= line.next + growth);
}

function tabsAsIndentation(lines: Line[], line: Line): Diagnostic | null {
  if (!/^ *\t/.test(line.text)) return null;
  const edits = lines.flatMap(({ from, text }) => {
    const indentation = /^ *\t[ \t]*/.exec(text)?.[0];
    return indentation
      ? [{ from, to: from + indentation.length, insert: indentation.replaceAll("\t", "  ") }]
      : [];
  });
  return invalid(line, TABS, { label: "Replace the tabs with spaces", edits });
}

function noSpaceAfterColon(line: Line): Diagnostic | null {
  const key = /^ *[\w-]+:(?=[^\s/])/.exec(line.text)?.[0];
  if (!key) return null;
  const to = line.from + key.length;
  const range = { from: to - key.trimStart().length, to };
  return invalid(range, "Put a space after the colon.", insertAt("Add the space", to, " "));
}

/** With the closing fence forgotten, a rule further down closes the frontmatter instead. */
function missingFence(source: string, frontmatter: TextRange, line: Line): Diagnostic | null {
  const end = guessFrontmatterEnd(source, frontmatter.from);
  const [after] = linesOf(source, end);
  if (end === frontmatter.from || end > line.from || after?.text.trim() !== "") return null;
  const message =
    "This reads like instructions. Add a line of three hyphens (---) where the settings end.";
  return invalid(line, message, closeFrontmatter(source, end));
}

function unquotedValue(source: string, lines: Line[], errorIndex: number): Diagnostic | null {
  for (let index = errorIndex; index >= Math.max(0, errorIndex - LINES_TO_LOOK_BACK); index--) {
    const value = valueAt(lines, index);
    if (!value || readYaml(source, value.member).fault?.kind !== "syntax") continue;
    const text = source
      .slice(value.range.from, value.range.to)
      .split("\n")
      .map((part) => part.trim())
      .join(" ");
    if (/^\[[^[\]{}]*\]$/.test(text) && /["']/.test(text)) return misquotedList(text, value.range);
    const quotedValue = doubleQuoted(meantText(text));
    const fix = replaceWith("Put the value in quotation marks", value.range, quotedValue);
    return invalid(value.range, whyQuotesAreNeeded(text), fix);
  }
  return null;
}

function misquotedList(text: string, range: TextRange): Diagnostic {
  const list = `[${meantItems(text).map(doubleQuoted).join(", ")}]`;
  const message = "A quotation mark in this list is misread. Put a pair of them around each item.";
  return invalid(range, message, replaceWith("Put each item in quotation marks", range, list));
}

/** The value that starts on a line, with the more indented lines that continue it. */
function valueAt(lines: Line[], index: number): { member: TextRange; range: TextRange } | null {
  const line = lines[index];
  const head = line && HEAD.exec(line.text)?.[0];
  if (!line || !head || /^(?:#|[|>][+-]?\s*$)/.test(line.text.slice(head.length))) return null;

  const column = head.includes(":") ? head.search(/[^ -]/) : head.indexOf("-");
  let last = line;
  for (const next of lines.slice(index + 1)) {
    // An indented `key: value` is more likely a slip in indentation than part of a sentence.
    if (next.text.search(/\S/) <= column || /^\s*[a-z_-]+:(?: |$)/.test(next.text)) break;
    last = next;
  }
  const to = last.from + last.text.trimEnd().length;
  return { member: { from: line.from, to }, range: { from: line.from + head.length, to } };
}

function whyQuotesAreNeeded(text: string): string {
  const remedy = "Put quotation marks around the whole value.";
  if (/^["']/.test(text)) {
    return `A quotation mark or backslash in this value is misread. ${remedy}`;
  }
  if (/^[[\]{}`@%*&!|>,?-]/.test(text)) {
    return `A value that starts with ${text.charAt(0)} is not read as text. ${remedy}`;
  }
  return `The colon in this value is read as the start of another setting. ${remedy}`;
}
