"use server";

import { asAction } from "@/lib/server/operation/action";
import { addMember } from "./add-member";
import { changeMemberRole } from "./change-member-role";
import { createTeam } from "./create-team";
import { removeMember } from "./remove-member";

export const addMemberAction = asAction(addMember);
export const changeMemberRoleAction = asAction(changeMemberRole);
export const createTeamAction = asAction(createTeam);
export const removeMemberAction = asAction(removeMember);
