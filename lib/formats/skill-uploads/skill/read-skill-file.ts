import { codePointLength, LIMITS } from "@/lib/core/skill-file";
import { repairSkill } from "@/lib/core/skill-file/repair";
import { count, quoted } from "@/lib/formats/plain-text/wording";
import { isSkillFile } from "../files/paths";
import { readAll, type SourceFile } from "../files/source-file";
import { decodeText } from "../text/decode-text";
import type { ReadSkill } from "../types";
import { Unreadable } from "../unreadable";
import { skillFromPrompt } from "../variables/skill-from-prompt";

const MOST_BYTES_PER_CHARACTER = 4;

/** A SKILL.md or a plain prompt, as a skill with no other files. `name` is used if it has none. */
export async function readSkillFile(file: SourceFile, name: string): Promise<ReadSkill> {
  if (file.size > LIMITS.source * MOST_BYTES_PER_CHARACTER) throw tooLong(file.path);
  const decoded = decodeText(await readAll(file), file.path);
  checkSkillText(decoded.text, file.path);
  const repaired = repairSkill(decoded.text, { name });
  const isPrompt =
    !isSkillFile(file.path) && repaired.repairs.some(({ code }) => code === "frontmatter_added");
  const { source, repairs, warnings } = isPrompt
    ? skillFromPrompt({ path: file.path, name, text: decoded.text })
    : { ...repaired, warnings: [] };
  return {
    source,
    files: [],
    repairs: [...decoded.repairs, ...repairs],
    warnings,
    slashAlias: file.slashAlias ?? null,
  };
}

export function checkSkillText(text: string, path: string): void {
  if (text.trim() === "") throw emptyFile(path);
  if (text.length > LIMITS.source * 2 || codePointLength(text) > LIMITS.source) throw tooLong(path);
}

export function emptyFile(path: string): Unreadable {
  return new Unreadable(
    "empty_file",
    `${quoted(path)} is empty. Check that it was saved, and try again.`,
  );
}

function tooLong(path: string): Unreadable {
  return new Unreadable(
    "skill_too_long",
    `${quoted(path)} is over the limit of ${count(LIMITS.source)} characters for a skill's instructions. Move some of the text into files in a references folder.`,
  );
}

/** Whether the text opens as a SKILL.md does, rather than with a horizontal rule. */
export function hasFrontmatter(text: string): boolean {
  return /^\s*---[ \t]*[\r\n]+(?:#.*[\r\n]+)*[\w-]+[ \t]*:/.test(text.slice(0, 1024));
}
