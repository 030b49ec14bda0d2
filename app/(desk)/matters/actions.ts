"use server";

import {
  createMatter,
  deleteMatter,
  listMatters,
  updateMatter,
} from "@/lib/features/chat/matters/manage-matters";
import { readSavedWork, resetSavedWork } from "@/lib/features/chat/workspaces/saved-work";
import { asAction } from "@/lib/server/operation/action";

export const listMattersAction = asAction(listMatters);
export const createMatterAction = asAction(createMatter);
export const updateMatterAction = asAction(updateMatter);
export const deleteMatterAction = asAction(deleteMatter);
export const readSavedWorkAction = asAction(readSavedWork);
export const resetSavedWorkAction = asAction(resetSavedWork);
