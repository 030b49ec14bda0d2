"use server";

import { getProfile } from "@/lib/features/organization/get-profile";
import { getProfileDraft, saveProfileDraft } from "@/lib/features/organization/profile-draft";
import { updateProfile } from "@/lib/features/organization/update-profile";
import { asAction } from "@/lib/operation/action";

export const getProfileAction = asAction(getProfile);
export const updateProfileAction = asAction(updateProfile);
export const getProfileDraftAction = asAction(getProfileDraft);
export const saveProfileDraftAction = asAction(saveProfileDraft);
