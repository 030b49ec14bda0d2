"use server";

import { asAction } from "@/lib/server/operation/action";
import { listShares } from "./list-shares";
import { shareSkill } from "./share-skill";
import { transferSkill } from "./transfer-skill";
import { unshareSkill } from "./unshare-skill";

export const listSharesAction = asAction(listShares);
export const shareSkillAction = asAction(shareSkill);
export const transferSkillAction = asAction(transferSkill);
export const unshareSkillAction = asAction(unshareSkill);
