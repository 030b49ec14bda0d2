"use server";

import { addGitSource } from "@/lib/features/library/git-sources/add-git-source";
import { removeGitSource } from "@/lib/features/library/git-sources/remove-git-source";
import { syncGitSource } from "@/lib/features/library/git-sources/sync-git-source";
import { updateGitSource } from "@/lib/features/library/git-sources/update-git-source";
import { asAction } from "@/lib/server/operation/action";

export const addGitSourceAction = asAction(addGitSource);
export const updateGitSourceAction = asAction(updateGitSource);
export const syncGitSourceAction = asAction(syncGitSource);
export const removeGitSourceAction = asAction(removeGitSource);
