"use server";

import { getProfile } from "@/lib/features/identity/organization/get-profile";
import {
  getProfileDraft,
  saveProfileDraft,
} from "@/lib/features/identity/organization/profile-draft";
import { updateProfile } from "@/lib/features/identity/organization/update-profile";
import { asAction } from "@/lib/server/operation/action";

export const getProfileAction = asAction(getProfile);
export const updateProfileAction = asAction(updateProfile);
export const getProfileDraftAction = asAction(getProfileDraft);
export const saveProfileDraftAction = asAction(saveProfileDraft);
