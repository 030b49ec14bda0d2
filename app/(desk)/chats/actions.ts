"use server";

import { createChat } from "@/lib/features/chat/create-chat";
import { listSkillForms } from "@/lib/features/chat/list-skill-forms";
import { retryAnswer } from "@/lib/features/chat/retry-answer";
import { sendMessage } from "@/lib/features/chat/send-message";
import { stopAnswer } from "@/lib/features/chat/stop-answer";
import { updateChat } from "@/lib/features/chat/update-chat";
import { getDocument } from "@/lib/features/documents/get-document";
import { listModels } from "@/lib/features/models/list-models";
import { getSystemPrompt } from "@/lib/features/receipts/get-system-prompt";
import { listReceipts } from "@/lib/features/receipts/list-receipts";
import { autocompleteSkills } from "@/lib/features/skills/autocomplete-skills";
import { createSkill } from "@/lib/features/skills/create-skill";
import { asAction } from "@/lib/operation/action";

export const createChatAction = asAction(createChat);
export const updateChatAction = asAction(updateChat);
export const sendMessageAction = asAction(sendMessage);
export const stopAnswerAction = asAction(stopAnswer);
export const retryAnswerAction = asAction(retryAnswer);
export const autocompleteSkillsAction = asAction(autocompleteSkills);
export const createSkillAction = asAction(createSkill);
export const listSkillFormsAction = asAction(listSkillForms);
export const listModelsAction = asAction(listModels);
export const getDocumentAction = asAction(getDocument);
export const listReceiptsAction = asAction(listReceipts);
export const getSystemPromptAction = asAction(getSystemPrompt);
