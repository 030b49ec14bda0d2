import "server-only";
import type { LanguageModelMiddleware } from "ai";

/** Claude may write only a line break before a tool call, and then refuses to be sent it back. */
export const dropBlankText: LanguageModelMiddleware = {
  specificationVersion: "v3",
  async transformParams({ params }) {
    const prompt = params.prompt.map((message) => {
      if (message.role !== "assistant") return message;
      const content = message.content.filter((part) => part.type !== "text" || part.text.trim());
      return { ...message, content };
    });
    return { ...params, prompt };
  },
};
