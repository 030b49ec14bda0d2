"use server";

import { asAction } from "@/lib/server/operation/action";
import { getProfile } from "./get-profile";
import { getProfileDraft, saveProfileDraft } from "./profile-draft";
import { updateProfile } from "./update-profile";

export const getProfileAction = asAction(getProfile);
export const getProfileDraftAction = asAction(getProfileDraft);
export const saveProfileDraftAction = asAction(saveProfileDraft);
export const updateProfileAction = asAction(updateProfile);
