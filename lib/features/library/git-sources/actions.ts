"use server";

import { asAction } from "@/lib/server/operation/action";
import { addGitSource } from "./add-git-source";
import { removeGitSource } from "./remove-git-source";
import { syncGitSource } from "./sync-git-source";
import { updateGitSource } from "./update-git-source";

export const addGitSourceAction = asAction(addGitSource);
export const removeGitSourceAction = asAction(removeGitSource);
export const syncGitSourceAction = asAction(syncGitSource);
export const updateGitSourceAction = asAction(updateGitSource);
