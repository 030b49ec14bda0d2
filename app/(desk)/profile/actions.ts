"use server";

import { getProfile } from "@/lib/features/organization/get-profile";
import { updateProfile } from "@/lib/features/organization/update-profile";
import { asAction } from "@/lib/operation/action";

export const getProfileAction = asAction(getProfile);
export const updateProfileAction = asAction(updateProfile);
