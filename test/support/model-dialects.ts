import { randomUUID } from "node:crypto";

export interface ToolCall {
  name: string;
  input: object;
}

/** The events of a streamed answer, in one provider's words. */
export interface Dialect {
  opening: object[];
  text: (text: string) => object;
  closing: (calls: ToolCall[], finishReason?: string) => (object | "[DONE]")[];
}

export const OPENAI: Dialect = {
  opening: [{ choices: [{ index: 0, delta: { role: "assistant" } }] }],
  text: (content) => ({ choices: [{ index: 0, delta: { content } }] }),
  closing: (calls, finish_reason = calls.length > 0 ? "tool_calls" : "stop") => [
    ...calls.map(({ name, input }, index) => {
      const call = {
        index,
        id: randomUUID(),
        function: { name, arguments: JSON.stringify(input) },
      };
      return { choices: [{ index: 0, delta: { tool_calls: [{ type: "function", ...call }] } }] };
    }),
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    { choices: [], usage: { prompt_tokens: 11, completion_tokens: 7, total_tokens: 18 } },
    "[DONE]",
  ],
};

export const ANTHROPIC: Dialect = {
  opening: [
    {
      type: "message_start",
      message: { id: "msg_1", role: "assistant", usage: { input_tokens: 11 } },
    },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  ],
  text: (text) => ({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } }),
  closing: (calls, stop_reason = calls.length > 0 ? "tool_use" : "end_turn") => [
    { type: "content_block_stop", index: 0 },
    ...calls.flatMap(({ name, input }, position) => {
      const index = position + 1;
      const content_block = { type: "tool_use", id: randomUUID(), name, input: {} };
      const delta = { type: "input_json_delta", partial_json: JSON.stringify(input) };
      return [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ];
    }),
    { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 7 } },
    { type: "message_stop" },
  ],
};
