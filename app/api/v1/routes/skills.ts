import { trySkill } from "@/lib/features/chat/trials/try-skill";
import { autocompleteSkills } from "@/lib/features/library/browsing/autocomplete-skills";
import { getSkillContents } from "@/lib/features/library/browsing/get-skill-contents";
import { getSkillInputs } from "@/lib/features/library/browsing/get-skill-inputs";
import { searchSkills } from "@/lib/features/library/browsing/search-skills";
import { switchSkill } from "@/lib/features/library/browsing/switch-skill";
import { archiveSkill } from "@/lib/features/library/editing/archive-skill";
import { createSkill } from "@/lib/features/library/editing/create-skill";
import { forkSkill } from "@/lib/features/library/editing/fork-skill";
import { getEditableSkill } from "@/lib/features/library/editing/get-editable-skill";
import { lintSource } from "@/lib/features/library/editing/lint-source";
import { listEditableSkills } from "@/lib/features/library/editing/list-editable-skills";
import { restoreSkill } from "@/lib/features/library/editing/restore-skill";
import { updateSkill } from "@/lib/features/library/editing/update-skill";
import { listRevisions } from "@/lib/features/library/history/list-revisions";
import { listShares } from "@/lib/features/library/sharing/list-shares";
import { shareSkill } from "@/lib/features/library/sharing/share-skill";
import { transferSkill } from "@/lib/features/library/sharing/transfer-skill";
import { unshareSkill } from "@/lib/features/library/sharing/unshare-skill";
import { readSkillFile } from "@/lib/features/library/skills/read-skill-file";
import { getSkillTiers } from "@/lib/features/library/tiers/held-tiers";
import { loosenSkill } from "@/lib/features/library/tiers/loosen-held-tier";
import { jsonLines } from "@/lib/server/operation/rest/responses";
import {
  bareArray,
  created,
  noContent,
  type RestRoute,
  route,
} from "@/lib/server/operation/rest/route";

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
