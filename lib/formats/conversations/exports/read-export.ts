import { type ImportedConversation, UnreadableConversation } from "../types";
import { CHOOSE_THE_EXPORT, FOLLOW_THE_MANIFEST } from "./advice";
import { readChatGpt } from "./chatgpt";
import { readClaude } from "./claude";
import { fields, isFields, list } from "./json";
import { jsonItems } from "./json-items";
import type { JsonFile } from "./zip";

/**
 * Each conversation that has any text, in the export's order. Damage is met only when it is reached,
 * so `UnreadableConversation` may follow conversations that are good.
 */
export async function* readExport(file: Blob): AsyncGenerator<ImportedConversation> {
  const keys = new Set<string>();
  let recognised = false;
  for await (const { bytes, subject } of await jsonFiles(file)) {
    for await (const item of jsonItems(bytes, subject)) {
      for (const conversation of conversationsIn(item)) {
        recognised = true;
        if (conversation.messages.length === 0) continue;
        let { key } = conversation;
        while (key === "" || keys.has(key)) key += `#${keys.size + 1}`;
        keys.add(key);
        yield { ...conversation, key };
      }
    }
  }
  if (keys.size > 0) return;
  throw new UnreadableConversation(
    recognised
      ? "The conversations in this export have no text. Paste the conversation instead."
      : `This file has no conversations in ChatGPT's or Claude's format. ${CHOOSE_THE_EXPORT}`,
  );
}

async function jsonFiles(file: Blob): Promise<AsyncIterable<JsonFile> | JsonFile[]> {
  const isZip = (await file.slice(0, 2).text()) === "PK";
  if (!isZip) return [{ subject: "This file", bytes: file.stream() }];
  // The zip library is large, and a page that only takes pasted text should not load it.
  const { conversationFiles } = await import("./zip");
  return conversationFiles(file);
}

function conversationsIn(item: unknown): ImportedConversation[] {
  const { conversations, data_files } = fields(item);
  if (Array.isArray(data_files)) throw new UnreadableConversation(FOLLOW_THE_MANIFEST);
  return (conversations ? list(conversations) : [item]).map(fields).flatMap((conversation) => {
    if (isFields(conversation.mapping)) return [readChatGpt(conversation)];
    return Array.isArray(conversation.chat_messages) ? [readClaude(conversation)] : [];
  });
}
