"use server";

import { asAction } from "@/lib/server/operation/action";
import { readSavedWork, resetSavedWork } from "./saved-work";

export const readSavedWorkAction = asAction(readSavedWork);
export const resetSavedWorkAction = asAction(resetSavedWork);
