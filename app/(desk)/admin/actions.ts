"use server";

import { changeRole } from "@/lib/features/accounts/change-role";
import { createUser } from "@/lib/features/accounts/create-user";
import { deactivateUser } from "@/lib/features/accounts/deactivate-user";
import { handOverSkills } from "@/lib/features/accounts/hand-over-skills";
import { issueResetLink } from "@/lib/features/accounts/issue-reset-link";
import { reactivateUser } from "@/lib/features/accounts/reactivate-user";
import { renewInvitation } from "@/lib/features/accounts/renew-invitation";
import { verifyAuditLog } from "@/lib/features/audit-log/verify-audit-log";
import { addModel } from "@/lib/features/models/add-model";
import { removeModel } from "@/lib/features/models/remove-model";
import { updateModel } from "@/lib/features/models/update-model";
import { updateSettings } from "@/lib/features/organization/update-settings";
import { asAction } from "@/lib/operation/action";

export const createUserAction = asAction(createUser);
export const changeRoleAction = asAction(changeRole);
export const renewInvitationAction = asAction(renewInvitation);
export const verifyAuditLogAction = asAction(verifyAuditLog);
export const addModelAction = asAction(addModel);
export const updateModelAction = asAction(updateModel);
export const removeModelAction = asAction(removeModel);
export const updateSettingsAction = asAction(updateSettings);
export const deactivateUserAction = asAction(deactivateUser);
export const reactivateUserAction = asAction(reactivateUser);
export const handOverSkillsAction = asAction(handOverSkills);
export const issueResetLinkAction = asAction(issueResetLink);
