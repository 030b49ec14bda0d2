"use server";

import { asAction } from "@/lib/server/operation/action";
import { archiveSkill } from "./archive-skill";
import { checkNames } from "./check-names";
import { createSkill } from "./create-skill";
import { forkSkill } from "./fork-skill";
import { restoreSkill } from "./restore-skill";
import { updateSkill } from "./update-skill";

export const archiveSkillAction = asAction(archiveSkill);
export const checkNamesAction = asAction(checkNames);
export const createSkillAction = asAction(createSkill);
export const forkSkillAction = asAction(forkSkill);
export const restoreSkillAction = asAction(restoreSkill);
export const updateSkillAction = asAction(updateSkill);
