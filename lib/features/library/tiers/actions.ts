"use server";

import { asAction } from "@/lib/server/operation/action";
import { getDraftTier, getSkillTiers } from "./held-tiers";
import { loosenDraft, loosenSkill } from "./loosen-held-tier";

export const getDraftTierAction = asAction(getDraftTier);
export const getSkillTiersAction = asAction(getSkillTiers);
export const loosenDraftAction = asAction(loosenDraft);
export const loosenSkillAction = asAction(loosenSkill);
