"use server";

import { asAction } from "@/lib/server/operation/action";
import { listSkillForms } from "./list-skill-forms";
import { retryAnswer } from "./retry-answer";
import { sendMessage } from "./send-message";
import { showAnswer } from "./show-answer";
import { startChat } from "./start-chat";
import { stopAnswer } from "./stop-answer";
import { takeBackMessage } from "./take-back-message";
import { getUnsent, saveUnsent } from "./unsent";

export const getUnsentAction = asAction(getUnsent);
export const listSkillFormsAction = asAction(listSkillForms);
export const retryAnswerAction = asAction(retryAnswer);
export const saveUnsentAction = asAction(saveUnsent);
export const sendMessageAction = asAction(sendMessage);
export const showAnswerAction = asAction(showAnswer);
export const startChatAction = asAction(startChat);
export const stopAnswerAction = asAction(stopAnswer);
export const takeBackMessageAction = asAction(takeBackMessage);
