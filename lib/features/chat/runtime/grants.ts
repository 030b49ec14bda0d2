import { type ParsedSkill, readKeptSetting, titleOf } from "@/lib/core/skill-file";
import { type Bundle, bundleOf, bundleProblem } from "@/lib/features/chat/scripts/bundle";
import type { SkillFile } from "@/lib/features/library/skills/files";
import type { Skill } from "@/lib/server/generated/client";
import { readSettings } from "@/lib/server/settings";

/** What a skill may do besides instruct. Deskbook settles this, and the model has no say. */
export interface Grants {
  workspace: { skillId: string; version: number } | null;
  bundle: Bundle | null;
  /** What it asks for and does not get, for the person to be told. */
  withheld: string[];
}

const MAX_WORKSPACE_VERSION = 1000;

/** `inChat` is the stored skill, when it is being used in a chat. A trial or a test gets neither. */
export async function grantsOf(
  skill: ParsedSkill,
  files: SkillFile[],
  inChat?: Pick<Skill, "id" | "library">,
): Promise<Grants> {
  const grants: Grants = { workspace: null, bundle: null, withheld: [] };
  const title = titleOf(skill.fields);
  const version = readKeptSetting(skill, "workspaceVersion");
  const bundle = bundleOf(skill, files);
  if (!inChat) {
    if (version !== null || bundle)
      grants.withheld.push(`${title} can keep notes and run scripts only in a chat.`);
    return grants;
  }

  if (version !== null) {
    const isValid = Number.isInteger(version) && version >= 1 && version <= MAX_WORKSPACE_VERSION;
    if (!readSettings().DESKBOOK_WORKSPACES)
      grants.withheld.push(`${title} cannot keep notes: the operator has not turned that on.`);
    else if (!isValid)
      grants.withheld.push(
        `${title} cannot keep notes: its workspace version must be from 1 to 1,000.`,
      );
    else grants.workspace = { skillId: inChat.id, version };
  }
  const problem = bundle && (await bundleProblem(inChat.library, bundle));
  if (problem) grants.withheld.push(`${title} cannot run its scripts. ${problem}`);
  else grants.bundle = bundle;
  return grants;
}
