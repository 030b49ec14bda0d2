"use server";

import { markInboxRead } from "@/lib/features/inbox/mark-inbox-read";
import { asAction } from "@/lib/operation/action";

export const markInboxReadAction = asAction(markInboxRead);
