"use server";

import { asAction } from "@/lib/server/operation/action";
import { decideChanges, setIssueStatus } from "./decisions";
import { rewordChange } from "./reword-change";

export const decideChangesAction = asAction(decideChanges);
export const rewordChangeAction = asAction(rewordChange);
export const setIssueStatusAction = asAction(setIssueStatus);
