import { streamText } from "ai";
import { expect, test, vi } from "vitest";
import { clientFor } from "./client";

const WORDS = 300;

vi.mock("../outbound", () => ({
  async outboundFetch(_url: string, init: RequestInit) {
    if (!String(init.body).includes('"stream":true')) return new Response(null, { status: 404 });
    const event = (choice: object) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`;
    const words = event({ delta: { content: "é§ " } }).repeat(WORDS);
    return new Response(words + event({ delta: {}, finish_reason: "stop" }));
  },
}));

test("replies that arrive whole and together are read a little in each turn of the event loop", async () => {
  const wordsByTurn = [0];
  let next = setImmediate(function turn() {
    wordsByTurn.unshift(0);
    next = setImmediate(turn);
  });
  async function read() {
    const connection = { baseUrl: "http://localhost/v1", providerModel: "a", apiKey: undefined };
    const model = await clientFor(
      { connection: { provider: "compatible", ...connection }, contextTokens: 8000 },
      { signal: new AbortController().signal, onLife() {} },
    );
    let text = "";
    for await (const word of streamText({ model, prompt: "Go." }).textStream) {
      text += word;
      wordsByTurn[0]! += 1;
    }
    return text;
  }
  const texts = await Promise.all([read(), read(), read()]).finally(() => clearImmediate(next));
  expect(texts).toEqual(Array(3).fill("é§ ".repeat(WORDS)));
  expect(wordsByTurn.reduce((most, words) => Math.max(most, words))).toBeLessThan(100);
});
