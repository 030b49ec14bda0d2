"use server";

import { asAction } from "@/lib/server/operation/action";
import { compareRevisions } from "./compare-revisions";
import { publishRevision } from "./publish-revision";
import { restoreRevision } from "./restore-revision";

export const compareRevisionsAction = asAction(compareRevisions);
export const publishRevisionAction = asAction(publishRevision);
export const restoreRevisionAction = asAction(restoreRevision);
