import { type ImportedConversation, readExport } from "..";

export async function readAll(content: string | Uint8Array): Promise<ImportedConversation[]> {
  const conversations: ImportedConversation[] = [];
  const file = new Blob([typeof content === "string" ? content : new Uint8Array(content)]);
  for await (const conversation of readExport(file)) conversations.push(conversation);
  return conversations;
}

export function chatGptMessage(role: string, text: unknown, more: object = {}): object {
  return { author: { role }, content: { content_type: "text", parts: [text] }, ...more };
}

/** A conversation without branches, whose nodes are "root", "n0", "n1" and so on. */
export function chatGptConversation(id: string, messages: object[], otherNodes = {}): object {
  const nodes = messages.map((message, index) => [
    `n${index}`,
    { message, parent: index === 0 ? "root" : `n${index - 1}` },
  ]);
  return {
    id,
    title: "Example NDA",
    update_time: 1930386600.5,
    current_node: `n${messages.length - 1}`,
    mapping: { root: { message: null, parent: null }, ...Object.fromEntries(nodes), ...otherNodes },
  };
}
