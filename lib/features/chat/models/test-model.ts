import { randomInt } from "node:crypto";
import { tool } from "ai";
import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { adminsOnly } from "@/lib/server/access/account-policy";
import type { Db } from "@/lib/server/database";
import { asServed, type Destination } from "@/lib/server/models/client";
import { type Connection, connectionFromSettings } from "@/lib/server/models/connection";
import { describeFault, type Fault } from "@/lib/server/models/faults";
import { streamReply } from "@/lib/server/models/stream-reply";
import { auditAction, defineTask, id } from "@/lib/server/operation";
import { unseal } from "@/lib/server/secrets";
import { connectionColumns, connectionInput, findModel } from "./model-settings";

const MODEL_TESTED = auditAction("model.tested", "Tested a model’s connection");

const modelTest = z.object({
  ok: z.boolean(),
  accepts_tools: z.boolean().describe("False if the server refuses a request that has a tool."),
  used_tool: z.boolean().describe("The model called the tool, and the server took its result."),
  context_tokens: z.int().nullable().describe("The most that the model takes, if its server says."),
  detail: z.string().describe("Ends with the provider’s own message, if it gave one."),
});

export type ModelTest = z.output<typeof modelTest>;

const input = z.strictObject({
  model_id: id.nullish().describe("With neither field, the environment’s model is tested."),
  connection: connectionInput.optional().describe("Unsaved details. They use `model_id`’s key."),
});

/** Enough to see that a model answers. A small one may go on for minutes. */
const ENOUGH_CHARACTERS = 400;
const LONGEST_MESSAGE = 600;

/** It sends no one's material, so no tier applies. */
export const testModel = defineTask({
  summary: "Test a model’s connection, by having it call a tool and read the result",
  route: "POST /admin/models/test",
  limit: "model_calls",
  input,
  output: modelTest,
  authorize: adminsOnly,
  async run({ db, record }, given) {
    const connection = await connectionToTest(db, given);
    const details = { host: new URL(connection.baseUrl).host };
    const resourceId = given.model_id ?? null;
    await record({ action: MODEL_TESTED, resourceType: "model", resourceId, details });

    const model = await asServed({ connection, contextTokens: Infinity, supportsTools: true });
    const context_tokens = Number.isFinite(model.contextTokens) ? model.contextTokens : null;
    const first = model.supportsTools ? await converse(model, true) : null;
    const accepts_tools = first !== null && !first.refusedTools;
    const { problem, usedTool } = accepts_tools ? first : await converse(model, false);
    const found = { accepts_tools, used_tool: usedTool && !problem, context_tokens };
    if (problem) {
      const when = usedTool ? "It called a tool, but failed when it was sent the result. " : "";
      return { ok: false, ...found, detail: when + problem };
    }
    const detail = [
      describeAnswer(found),
      first?.said,
      context_tokens && `It takes up to ${context_tokens.toLocaleString("en")} tokens.`,
    ];
    return { ok: true, ...found, detail: detail.filter(Boolean).join(" ") };
  },
});

function describeAnswer(found: Pick<ModelTest, "accepts_tools" | "used_tool">): string {
  if (!found.accepts_tools) return "It answered, but it cannot use tools.";
  if (found.used_tool) return "It answered, and used a tool.";
  return "It answered, but ignored a tool that it was asked to use, so it may not choose skills or read their reference files.";
}

async function connectionToTest(db: Db, given: z.output<typeof input>): Promise<Connection> {
  const stored = given.model_id ? await findModel(db, given.model_id) : undefined;
  const columns = given.connection ? connectionColumns(given.connection, stored) : stored;
  const connection = columns
    ? { ...columns, apiKey: unseal(columns.sealedKey ?? "") ?? undefined }
    : connectionFromSettings();
  if (!connection) throw notFound("model");
  return connection;
}

interface Conversation {
  usedTool: boolean;
  refusedTools: boolean;
  problem: string | null;
  said: string;
}

async function converse(model: Destination, withTool: boolean): Promise<Conversation> {
  const enough = new AbortController();
  const seen: { usedTool: boolean; characters: number; fault?: Fault } = {
    usedTool: false,
    characters: 0,
  };
  const get_number = tool({
    description: "Gives the number for a connection test.",
    inputSchema: z.object({ reason: z.string().optional() }),
    execute() {
      Object.assign(seen, { usedTool: true, characters: 0 });
      return { number: randomInt(1000, 10_000) };
    },
  });
  const content = withTool ? "Call get_number, then reply with the number alone." : "Say hello.";
  const reply = await streamReply(model, {
    system: "",
    messages: [{ role: "user", content }],
    tools: withTool ? { get_number } : undefined,
    maxSteps: 3,
    stop: enough.signal,
    onText(delta) {
      seen.characters += delta.length;
      if (seen.characters > ENOUGH_CHARACTERS) enough.abort();
    },
    onFault: (fault) => (seen.fault = fault),
  });

  const { usedTool, fault } = seen;
  const said = quote(fault?.said, model.connection.apiKey);
  const failed = reply.status === "failed" ? reply.detail : null;
  const problem = fault ? `${describeFault(fault)} ${said}`.trim() : failed;
  return { usedTool, refusedTools: fault?.kind === "no_tools", problem, said };
}

/** A provider may repeat the key, which is never shown again. Bedrock's can be in two parts. */
function quote(said: string | undefined, apiKey = ""): string {
  if (!said) return "";
  const secrets = [apiKey, ...apiKey.split(":")].filter((part) => part.length >= 8);
  const safe = secrets.reduce((text, secret) => text.replaceAll(secret, "[the key]"), said);
  return `The provider said: “${safe.slice(0, LONGEST_MESSAGE).toWellFormed()}”`;
}
