import { parseSkill } from "@/lib/core/skill-file";
import { outlineOf as structureOf } from "@/lib/core/skill-file/body/outline";

/** The headings of a SKILL.md's instructions, as the linter sees them. */
export function outlineOf(source: string): { label: string; level: number; from: number }[] {
  const { headings } = structureOf(source, parseSkill(source).bodyRange);
  return headings.map(({ title, level, from }) => ({ label: withoutMarkup(title), level, from }));
}

function withoutMarkup(title: string): string {
  return title
    .replace(/[ \t]#+$/, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/(\*{1,3}|`)([^\s*`][^*`]*)\1/g, "$2")
    .trim();
}
