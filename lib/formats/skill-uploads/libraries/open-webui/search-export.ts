import { positionAt } from "@/lib/core/skill-file";
import { quoted } from "@/lib/formats/plain-text/wording";
import type { Budget } from "../../budget";
import type { SourceFile } from "../../files/source-file";
import { FILE_LIMITS } from "../../limits";
import { emptyFile } from "../../skill/read-skill-file";
import type { Candidate } from "../../types";
import { Unreadable } from "../../unreadable";
import { readLibraryText } from "../library-text";
import { readItem } from "./read-item";

/** How many characters V8 quotes before a fault in JSON. */
const EXCERPT_MARGIN = 10;

/** The prompts or skills in one of Open WebUI's JSON exports. */
export async function* searchExport(
  file: SourceFile,
  path: string,
  budget: Budget,
): AsyncGenerator<Candidate> {
  const { text, repairs } = await readLibraryText(file, path, budget);
  const items = itemsOf(parseJson(text, path));
  if (!items.some(isPromptOrSkill)) {
    throw new Unreadable(
      "unrecognized_json",
      `${quoted(path)} holds no prompts or skills from Open WebUI. There, open Workspace, then Prompts or Skills, and choose Export.`,
    );
  }

  for (const [index, item] of items.entries()) {
    const itemPath = `${path}, item ${index + 1}`;
    const read: Candidate["read"] = async () => {
      const skill = readItem(item, itemPath);
      return { ...skill, repairs: [...repairs, ...skill.repairs] };
    };
    yield { path: itemPath, kind: "open-webui", read };
  }
}

/** Whether a file's first characters are those of an export, whatever the file is called. */
export function startsLikeExport(head: string): boolean {
  return /^\s*\[\s*\{\s*"(?:id|command)"\s*:/.test(head) && head.includes('"content"');
}

function parseJson(text: string, path: string): unknown {
  if (text.trim() === "") throw emptyFile(path);
  if (hasTooManyValues(text)) {
    throw new Unreadable(
      "library_too_large",
      `${quoted(path)} holds too many values for one export. Split it into smaller files.`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const { line } = positionAt(text, faultOffset(text, String(error)));
    throw new Unreadable(
      "invalid_json",
      `${quoted(path)} is not valid JSON near line ${line}: it may have been edited or cut short. Export it from Open WebUI again.`,
    );
  }
}

/** Each value but the outermost follows one of these marks. Those within strings count too. */
function hasTooManyValues(text: string): boolean {
  const marks = /[[{,]/g;
  for (let found = 0; found <= FILE_LIMITS.jsonValues; found++) {
    if (!marks.test(text)) return false;
  }
  return true;
}

/** V8 gives a position, or else quotes the text around the fault, or else ran out of text. */
function faultOffset(text: string, message: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position !== undefined) return Number(position);
  const [, cutBefore, excerpt] = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid/s.exec(message) ?? [];
  if (excerpt === undefined) return text.length;
  return cutBefore ? text.indexOf(excerpt) + EXCERPT_MARGIN : 0;
}

/** An export is a list. Its API gives one item alone, or a page of them under `items`. */
function itemsOf(json: unknown): unknown[] {
  if (Array.isArray(json)) return json;
  return isObject(json) && Array.isArray(json.items) ? json.items : [json];
}

/** Exported tools and functions have a name and content too, but theirs is Python. */
function isPromptOrSkill(item: unknown): boolean {
  if (!isObject(item) || "specs" in item) return false;
  if (isObject(item.meta) && "manifest" in item.meta) return false;
  const named = ["command", "name", "title"].some((key) => key in item);
  const hasFiles =
    Array.isArray(item.files) && isObject(item.files[0]) && "content" in item.files[0];
  return named && ("content" in item || hasFiles);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
