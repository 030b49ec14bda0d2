import { parseForEditing } from "../edit/rewrite";
import { escapeAmounts } from "./amounts";
import { claudeRefusals, withWideBrackets } from "./claude";
import { exportedSettings, MAX_EXPORTED_FRONTMATTER } from "./format";
import { isStandard } from "./is-standard";
import { printStrictYaml } from "./print";
import { lostBehaviour } from "./warnings";

const TOO_LONG_TO_RESTORE =
  "This skill has too many settings for the portable copy to be imported again. Keep the original.";

/**
 * A SKILL.md that passes the Agent Skills reference validator, in a folder named after the skill,
 * and that `repairSkill` turns back into `source`. The skill must be free of lint errors: broken
 * frontmatter throws a SkillEditError.
 */
export function makePortable(
  source: string,
  files: readonly { path: string }[] = [],
): { source: string; warnings: string[] } {
  const skill = parseForEditing(source);
  const { name, description } = skill.fields;
  const warnings = [...claudeRefusals(name, files), ...lostBehaviour(skill, files)];
  const suitsClaude = withWideBrackets(description) === description;
  const amounts = escapeAmounts(skill);
  if (suitsClaude && !amounts && isStandard(skill)) return { source, warnings };

  const frontmatter = `${printStrictYaml(exportedSettings(skill, amounts?.record)).join("\n")}\n`;
  if (frontmatter.length > MAX_EXPORTED_FRONTMATTER) warnings.push(TOO_LONG_TO_RESTORE);
  const fence = source.slice(skill.frontmatterRange.to, skill.bodyRange.from);
  return { source: `---\n${frontmatter}${fence}${amounts?.body ?? skill.body}`, warnings };
}
