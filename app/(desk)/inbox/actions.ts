"use server";

import { markInboxRead } from "@/lib/features/workflows/inbox/mark-inbox-read";
import { asAction } from "@/lib/server/operation/action";

export const markInboxReadAction = asAction(markInboxRead);
