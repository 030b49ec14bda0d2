"use server";

import { asAction } from "@/lib/server/operation/action";
import { importChat } from "./import-chat";
import { updateChat } from "./update-chat";

export const importChatAction = asAction(importChat);
export const updateChatAction = asAction(updateChat);
