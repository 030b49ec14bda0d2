"use server";

import { asAction } from "@/lib/server/operation/action";
import { markInboxRead } from "./mark-inbox-read";

export const markInboxReadAction = asAction(markInboxRead);
