/** A fenced block that starts with frontmatter. */
const FENCED_SKILL = /^(`{3,})[a-z]*\r?\n(---\r?\n[^]*?\n)\1[ \t]*$/m;

/** The SKILL.md that a model wrote into its answer, as the skill-writing interviewer does. */
export function fencedSkill(answer: string): string | null {
  return FENCED_SKILL.exec(answer)?.[2] ?? null;
}
