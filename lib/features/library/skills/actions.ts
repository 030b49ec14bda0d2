"use server";

import { asAction } from "@/lib/server/operation/action";
import { readSkillFile } from "./read-skill-file";

export const readSkillFileAction = asAction(readSkillFile);
