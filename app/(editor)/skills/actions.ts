"use server";

import { discardDraft } from "@/lib/features/drafts/discard-draft";
import { openDraftInEditor } from "@/lib/features/drafts/open-editor";
import { publishDraft } from "@/lib/features/drafts/publish-draft";
import { readDraftFile } from "@/lib/features/drafts/read-draft-file";
import { saveDraft } from "@/lib/features/drafts/save-draft";
import { checkNames } from "@/lib/features/skills/check-names";
import { searchSkills } from "@/lib/features/skills/search-skills";
import { updateSkill } from "@/lib/features/skills/update-skill";
import { viewSkill } from "@/lib/features/skills/view-skill";
import { suggestDraft } from "@/lib/features/suggestions/suggest-draft";
import { asAction } from "@/lib/operation/action";

export const saveDraftAction = asAction(saveDraft);
export const publishDraftAction = asAction(publishDraft);
export const discardDraftAction = asAction(discardDraft);
export const readDraftFileAction = asAction(readDraftFile);
export const openDraftInEditorAction = asAction(openDraftInEditor);
export const checkNamesAction = asAction(checkNames);
export const viewSkillAction = asAction(viewSkill);
export const searchSkillsAction = asAction(searchSkills);
export const suggestDraftAction = asAction(suggestDraft);
export const updateSkillAction = asAction(updateSkill);
