import type { MessageCreateParamsBase } from "@anthropic-ai/sdk/resources/messages/messages";
import type { ConverseStreamRequest } from "@aws-sdk/client-bedrock-runtime";
import type * as Google from "@google/genai";
import type * as Ollama from "ollama";
import type * as Chat from "openai/resources/chat/completions/completions";
import type * as Responses from "openai/resources/responses/responses";

// The schemas are derived from this file. Each type is its maker's own, changed only where the
// service takes something that the maker's client library does not send.

export interface RequestTypes {
  chatCompletions: Replace<Chat.ChatCompletionCreateParamsBase, { messages: ChatMessage[] }>;
  responses: Replace<
    Responses.ResponseCreateParamsBase,
    {
      input?: string | (Responses.ResponseInputItem | ReplayedAnswer)[];
      tools?: (Responses.Tool | Optional<Responses.FunctionTool, "strict">)[];
    }
  >;
  messages: MessageCreateParamsBase;
  vertexMessages: Omit<MessageCreateParamsBase, "model"> & {
    anthropic_version: "vertex-2023-10-16";
  };
  gemini: {
    contents: Google.Content[];
    systemInstruction?: Google.Content;
    generationConfig?: Google.GenerationConfig;
    safetySettings?: Google.SafetySetting[];
    tools?: Replace<Google.Tool, { functionDeclarations?: GeminiFunction[] }>[];
    toolConfig?: Google.ToolConfig;
    cachedContent?: string;
  };
  converse: Omit<ConverseStreamRequest, "modelId">;
  ollama: Replace<
    Ollama.ChatRequest,
    { messages?: Partial<Ollama.Message>[]; truncate?: boolean; shift?: boolean }
  >;
}

type Replace<Type, Fields> = Omit<Type, keyof Fields> & Fields;
type Optional<Type, Key extends keyof Type> = Omit<Type, Key> & Partial<Pick<Type, Key>>;

/** Other servers add reasoning to an answer, and Gemini adds a signature to a call. */
type ChatMessage =
  | Exclude<Chat.ChatCompletionMessageParam, { role: "assistant" }>
  | Replace<
      Chat.ChatCompletionAssistantMessageParam,
      {
        reasoning_content?: string;
        tool_calls?: (Chat.ChatCompletionMessageToolCall & { extra_content?: unknown })[];
      }
    >;

/** An earlier answer may come back without the fields that only describe it. */
type ReplayedAnswer = Replace<
  Optional<Responses.ResponseOutputMessage, "id" | "status" | "type">,
  { content: Pick<Responses.ResponseOutputText, "type" | "text">[] }
>;

type GeminiFunction = Replace<Google.FunctionDeclaration, { parameters?: GeminiSchema }>;

/** Google reads a type's name in either case, and a 64-bit integer as a string or a number. */
type GeminiSchema = Replace<
  Google.Schema,
  {
    type?: `${Google.Type}` | Lowercase<Google.Type>;
    anyOf?: GeminiSchema[];
    items?: GeminiSchema;
    properties?: { [name: string]: GeminiSchema };
  } & { [Limit in `${"min" | "max"}${"Items" | "Length" | "Properties"}`]?: string | number }
>;
