import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { outboundFetch } from "@/lib/server/outbound";
import { withDeskbook } from "./support/deskbook";

// Shows, from a real Ollama's own counts, how much of a long contract it reads: first when it is
// sent to the OpenAI-style address directly, and then by Deskbook, started as the README says.

const { values } = parseArgs({
  options: {
    url: { type: "string", default: "http://127.0.0.1:11434/v1" },
    model: { type: "string" },
    contract: { type: "string" },
  },
});
const { url, model, contract } = values;
if (!model || !contract) {
  console.error("Usage: tsx bench/real-context.ts --model NAME --contract FILE.txt [--url URL]");
  process.exit(2);
}

const QUESTION = "In one sentence, who are the parties?";
const text = readFileSync(contract, "utf8");
console.log(`contract: ${countTokens(text)} tokens in OpenAI's o200k encoding`);

const response = await outboundFetch(`${url}/chat/completions`, {
  method: "POST",
  body: JSON.stringify({
    model,
    max_tokens: 1,
    messages: [{ role: "user", content: `${text}\n\n${QUESTION}` }],
  }),
});
const { usage } = (await response.json()) as { usage: { prompt_tokens: number } };
console.log(`directly: HTTP ${response.status}, and Ollama read ${usage.prompt_tokens} tokens`);

await withDeskbook(
  async ({ admin }) => {
    const file = await admin.attach("contract.txt", text);
    const chat = `/chats/${(await admin.must("POST", "/chats", {})).id}`;
    const message = { content: QUESTION, file_ids: [file.id], stream: true };
    const stream = await admin.raw("POST", `${chat}/messages`, JSON.stringify(message));
    await stream.text();
    const { kind, detail } = (await admin.must("GET", `${chat}/receipts`)).at(-1);
    const { status, error } = (await admin.must("GET", chat)).messages.at(-1);
    console.log(`Deskbook: ${status}`, error?.detail ?? "", kind, detail);
  },
  // A processor without a graphics card takes minutes to read this much.
  { DESKBOOK_MODEL: model, OPENAI_BASE_URL: url, DESKBOOK_MODEL_TIMEOUT: "3600" },
);
