"use server";

import { asAction } from "@/lib/server/operation/action";
import { getSystemPrompt } from "./get-system-prompt";
import { listReceipts } from "./list-receipts";

export const getSystemPromptAction = asAction(getSystemPrompt);
export const listReceiptsAction = asAction(listReceipts);
