"use server";

import { searchDirectory } from "@/lib/features/identity/accounts/search-directory";
import { addMember } from "@/lib/features/identity/teams/add-member";
import { changeMemberRole } from "@/lib/features/identity/teams/change-member-role";
import { createTeam } from "@/lib/features/identity/teams/create-team";
import { removeMember } from "@/lib/features/identity/teams/remove-member";
import { deleteTeam } from "@/lib/features/workflows/administration/delete-team";
import { updateTeam } from "@/lib/features/workflows/administration/update-team";
import { asAction } from "@/lib/server/operation/action";

export const createTeamAction = asAction(createTeam);
export const updateTeamAction = asAction(updateTeam);
export const deleteTeamAction = asAction(deleteTeam);
export const addMemberAction = asAction(addMember);
export const changeMemberRoleAction = asAction(changeMemberRole);
export const removeMemberAction = asAction(removeMember);
export const searchDirectoryAction = asAction(searchDirectory);
