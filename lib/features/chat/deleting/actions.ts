"use server";

import { asAction } from "@/lib/server/operation/action";
import { deleteChat } from "./delete-chat";
import { deleteDocument } from "./delete-document";

export const deleteChatAction = asAction(deleteChat);
export const deleteDocumentAction = asAction(deleteDocument);
