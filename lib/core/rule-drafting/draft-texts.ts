import type { TextFolder } from "@/lib/core/confidentiality/skill-texts";
import type { ComparedText } from "@/lib/core/file-comparison";
import { HOW_TO_APPLY } from "@/lib/core/playbook/compose-playbook";
import { fileRole, parseSkill } from "@/lib/core/skill-file";
import { RULE_LABELS } from "@/lib/core/skill-file/rules/labels";
import { ABOUT_SOURCES } from "./write-playbook";

const BOOKKEEPING = new RegExp(`^- \\*\\*(?:${RULE_LABELS.id}|${RULE_LABELS.required}):.*`, "gm");

const blank = (text: string): string => " ".repeat(text.length);

/**
 * What a skill tells a model, less what Deskbook itself wrote there. First come its instructions,
 * with the same offsets as in its source, then its description, and then its reference files.
 */
export function draftTexts({ source, files }: TextFolder): ComparedText[] {
  const { bodyRange, fields } = parseSkill(source);
  const instructions = source
    .slice(bodyRange.from)
    .replace(HOW_TO_APPLY, blank)
    .replace(BOOKKEEPING, blank)
    .replace(ABOUT_SOURCES, blank);
  const references = files.filter(({ path }) => ["always", "on-request"].includes(fileRole(path)));
  return [
    { text: "\n".repeat(bodyRange.from) + instructions },
    { text: `## When this skill applies\n${fields.description}` },
    ...references.map(({ text }) => ({ text: text ?? "" })),
  ];
}
