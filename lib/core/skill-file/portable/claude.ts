import { formatCount, quoted } from "../text";

/* Claude's upload checks more than the Agent Skills standard does. */

const RESERVED_WORD = /anthropic|claude/;
const MAX_FILES = 200;

/** Claude takes any angle bracket for a tag. The wide forms read the same, in “> $1m” too. */
export function withWideBrackets(description: string): string {
  return description.replaceAll("<", "＜").replaceAll(">", "＞");
}

/** What an export cannot put right without becoming another skill. */
export function* claudeRefusals(
  name: string,
  files: readonly { path: string }[],
): Generator<string> {
  const reserved = RESERVED_WORD.exec(name)?.[0];
  if (reserved) {
    yield `Claude will refuse this skill, because its short name contains ${quoted(reserved)}. Change the short name first.`;
  }
  const second = files.find(({ path }) => path.endsWith("/SKILL.md"));
  if (second) {
    yield `Claude will refuse this skill, because it allows only one SKILL.md. Rename ${quoted(second.path)} first.`;
  }
  if (files.length + 1 > MAX_FILES) {
    yield `Claude will refuse this skill, because it allows ${MAX_FILES} files and this has ${formatCount(files.length + 1)}.`;
  }
}
