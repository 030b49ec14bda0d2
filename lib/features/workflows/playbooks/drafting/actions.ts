"use server";

import { asAction } from "@/lib/server/operation/action";
import { getDraftSources } from "./get-draft-sources";
import { startRuleDrafting } from "./start-rule-drafting";
import { cancelRuleDrafting, draftRulesRead, resumeRuleDrafting } from "./steer-rule-drafting";

export const cancelRuleDraftingAction = asAction(cancelRuleDrafting);
export const draftRulesReadAction = asAction(draftRulesRead);
export const getDraftSourcesAction = asAction(getDraftSources);
export const resumeRuleDraftingAction = asAction(resumeRuleDrafting);
export const startRuleDraftingAction = asAction(startRuleDrafting);
