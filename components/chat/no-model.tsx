import type { ReactNode } from "react";
import { Notice } from "@/components/ui";

export function NoModel(): ReactNode {
  return (
    <Notice>
      <p className="font-medium">No model is connected yet</p>
      <p className="mt-1 text-muted">
        You can still write, fork and share skills. To turn on chat, an admin adds a model under
        Models in the menu: OpenAI, Azure OpenAI, Anthropic, Google, Bedrock, Ollama or any
        OpenAI-style server.
      </p>
    </Notice>
  );
}
