import type { ImportedConversation } from "./types";

export function parseTranscript(text: string): ImportedConversation {
  return {
    key: "transcript",
    title: "Pasted conversation",
    updatedAt: null,
    messages: [{ role: "assistant", content: text }],
    notices: ["No speakers were recognised, so the whole text is kept as one answer."],
  };
}
