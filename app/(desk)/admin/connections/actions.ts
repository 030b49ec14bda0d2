"use server";

import { addGitSource } from "@/lib/features/git-sources/add-git-source";
import { removeGitSource } from "@/lib/features/git-sources/remove-git-source";
import { syncGitSource } from "@/lib/features/git-sources/sync-git-source";
import { updateGitSource } from "@/lib/features/git-sources/update-git-source";
import { asAction } from "@/lib/operation/action";

export const addGitSourceAction = asAction(addGitSource);
export const updateGitSourceAction = asAction(updateGitSource);
export const syncGitSourceAction = asAction(syncGitSource);
export const removeGitSourceAction = asAction(removeGitSource);
