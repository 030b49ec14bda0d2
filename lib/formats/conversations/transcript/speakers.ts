import type { Message } from "../types";

const USERS = /^(?:user|human|you|me|vous|du|usuario|utilisateur|benutzer|用户)$/;
const ASSISTANTS =
  /^(?:(?:ai )?assistant|ai|bot|chatbot|model|asistente|assistent|助手|(?:(?:microsoft|google|github|m365) )?(?:chat ?gpt|gpt|claude|gemini|bard|copilot|bing|perplexity|grok|deepseek)(?:[ -](?:[\d.]+o?|ai|pro|plus|flash|opus|sonnet|haiku))*)$/;
const QUESTIONS = /^(?:q|question|prompt) ?\d{0,3}$/;
const ANSWERS = /^(?:a|answer|response) ?\d{0,3}$/;

/** What contracts, forms, emails and memos put before a colon. */
const FIELDS = new Set(
  `action address agreement amount analysis article attention attn background borrower buyer by cc
  clause comment company con conclusion contractor customer date defendant description discloser
  email employee employer fact fallback fee from issue landlord lender lessee lessor licensee
  licensor name note option original party phone plaintiff price pro proposed provider purchaser re
  reason recipient recommendation revised risk rule schedule section seller sent severity signature
  source status step subject summary supplier tenant term title to vendor warning why`.split(/\s+/),
);

/** For names that mean a side of a chat wherever they stand. */
export function roleOfName(speaker: string): Message["role"] | undefined {
  if (USERS.test(speaker)) return "user";
  return ASSISTANTS.test(speaker) ? "assistant" : undefined;
}

/** For "Q:" and "A:", which an answer may also use for its own questions. */
export function roleOfQuestionLabel(speaker: string): Message["role"] | undefined {
  if (QUESTIONS.test(speaker)) return "user";
  return ANSWERS.test(speaker) ? "assistant" : undefined;
}

export function isFieldName(speaker: string): boolean {
  if (/^examples?(?: \d+)?$/.test(speaker)) return true;
  return speaker.split(" ").some((word) => FIELDS.has(word) || FIELDS.has(word.replace(/s$/, "")));
}
