import { shorten } from "@/lib/core/skill-file/shorten";
import type { Message } from "./types";

const LONGEST_TITLE = 120;
// eslint-disable-next-line no-control-regex -- They start with an escape character.
const TERMINAL_COLOURS = /\x1b\[[\d;]{0,20}m/g;

/** Text that PostgreSQL can store, with one kind of line break. */
export function storable(text: string): string {
  return text
    .replaceAll("\0", "")
    .replace(TERMINAL_COLOURS, "")
    .toWellFormed()
    .replace(/^\ufeff/, "")
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, "\n");
}

/** Without the blank lines around it. The first line keeps its indentation, which may be code's. */
export function trimLines(text: string): string {
  const firstCharacter = text.length - text.trimStart().length;
  return text.slice(text.lastIndexOf("\n", firstCharacter) + 1).trimEnd();
}

/** The given title, or else the start of the conversation. */
export function titleFor(given: string, messages: Message[]): string {
  const opening = messages[0]?.content.trimStart().split("\n", 1)[0]?.replace(/^#+ /, "") ?? "";
  const title = storable(given).trim() || opening;
  return shorten(title.replace(/\s+/g, " "), LONGEST_TITLE);
}

export function paragraphs(texts: string[]): string {
  return texts.map(trimLines).filter(Boolean).join("\n\n");
}
