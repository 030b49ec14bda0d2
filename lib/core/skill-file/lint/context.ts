import { type Outline, outlineOf } from "../body/outline";
import type { ParsedSkill } from "../parse-skill";
import type { SkillFileInfo } from "../types";

/** What every rule is given. */
export interface LintContext extends ParsedSkill {
  /** Undefined when the caller does not know them. */
  files: readonly SkillFileInfo[] | undefined;
  outline: Outline;
}

export function lintContext(
  skill: ParsedSkill,
  files: readonly SkillFileInfo[] | undefined,
): LintContext {
  return { ...skill, files, outline: outlineOf(skill.source, skill.bodyRange) };
}
