import { getSkillTiers } from "@/lib/features/protection/held-tiers";
import { loosenSkill } from "@/lib/features/protection/loosen-held-tier";
import { trySkill } from "@/lib/features/runtime/try-skill";
import { listShares } from "@/lib/features/sharing/list-shares";
import { shareSkill } from "@/lib/features/sharing/share-skill";
import { transferSkill } from "@/lib/features/sharing/transfer-skill";
import { unshareSkill } from "@/lib/features/sharing/unshare-skill";
import { archiveSkill } from "@/lib/features/skills/archive-skill";
import { autocompleteSkills } from "@/lib/features/skills/autocomplete-skills";
import { createSkill } from "@/lib/features/skills/create-skill";
import { forkSkill } from "@/lib/features/skills/fork-skill";
import { getEditableSkill } from "@/lib/features/skills/get-editable-skill";
import { getSkillContents } from "@/lib/features/skills/get-skill-contents";
import { getSkillInputs } from "@/lib/features/skills/get-skill-inputs";
import { lintSource } from "@/lib/features/skills/lint-source";
import { listEditableSkills } from "@/lib/features/skills/list-editable-skills";
import { listRevisions } from "@/lib/features/skills/list-revisions";
import { readSkillFile } from "@/lib/features/skills/read-skill-file";
import { restoreSkill } from "@/lib/features/skills/restore-skill";
import { searchSkills } from "@/lib/features/skills/search-skills";
import { switchSkill } from "@/lib/features/skills/switch-skill";
import { updateSkill } from "@/lib/features/skills/update-skill";
import { jsonLines } from "@/lib/operation/rest/responses";
import { bareArray, created, noContent, type RestRoute, route } from "@/lib/operation/rest/route";

export const skillRoutes: RestRoute[] = [
  route("GET", "/user-skills", listEditableSkills, bareArray),
  route("POST", "/user-skills", createSkill, created),
  route("GET", "/user-skills/{skill_id}", getEditableSkill),
  route("PATCH", "/user-skills/{skill_id}", updateSkill),
  route("DELETE", "/user-skills/{skill_id}", archiveSkill, noContent),
  route("POST", "/user-skills/{skill_id}/restore", restoreSkill),
  route("GET", "/user-skills/{skill_id}/versions", listRevisions),
  route("GET", "/user-skills/{skill_id}/shares", listShares),
  route("PUT", "/user-skills/{skill_id}/shares", shareSkill),
  route("DELETE", "/user-skills/{skill_id}/shares/{share_id}", unshareSkill, noContent),
  route("POST", "/user-skills/{skill_id}/transfer", transferSkill),
  route("GET", "/user-skills/{skill_id}/tier", getSkillTiers),
  route("PUT", "/user-skills/{skill_id}/tier", loosenSkill),

  route("GET", "/skills", searchSkills, bareArray),
  // The first match wins, and "autocomplete" is a reserved name.
  route("GET", "/skills/autocomplete", autocompleteSkills),
  route("GET", "/skills/{ref}", getSkillContents),
  route("GET", "/skills/{ref}/contents", getSkillContents),
  route("GET", "/skills/{ref}/inputs", getSkillInputs),
  route("GET", "/skills/{ref}/file", readSkillFile),
  route("POST", "/skills/{ref}/fork", forkSkill, created),
  route("PUT", "/skills/{ref}/switch", switchSkill),
  route("POST", "/skills/{ref}/try", trySkill, jsonLines),
  route("POST", "/lint", lintSource),
];
