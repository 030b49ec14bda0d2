export interface Message {
  role: "user" | "assistant";
  content: string;
}

export interface ImportedConversation {
  /** Distinct within one export, and the same each time that it is read. */
  key: string;
  title: string;
  /** In ISO 8601. */
  updatedAt: string | null;
  messages: Message[];
  /** What was guessed or left out, in sentences for the person importing. */
  notices: string[];
}

/** Its message names the cause and says what to do. */
export class UnreadableConversation extends Error {
  override name = "UnreadableConversation";
}
