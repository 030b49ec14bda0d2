import { tool } from "ai";
import { z } from "zod";
import { adminsOnly } from "@/lib/access/account-policy";
import { defineTask } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import type { Db } from "@/lib/platform/database";
import { notFound } from "@/lib/platform/errors";
import { type Connection, connectionFromSettings } from "@/lib/platform/models/connection";
import { type Reply, streamReply } from "@/lib/platform/models/stream-reply";
import { unseal } from "@/lib/platform/secrets";
import { connectionColumns, connectionInput, findModel } from "./model-settings";

export interface ModelTest {
  ok: boolean;
  /** False when the server refused the request for having a tool in it. */
  accepts_tools: boolean;
  detail: string;
}

const input = z.strictObject({
  /** With neither field, the model that the environment names is tested. */
  model_id: id.nullish(),
  /** Details that are not saved yet. With `model_id` too, that model's stored key is used. */
  connection: connectionInput.optional(),
});

/** Sends a greeting, and no one's material, so that no tier applies. */
export const testModel = defineTask({
  limit: "model_calls",
  input,
  authorize: adminsOnly,
  async run({ db, record }, given): Promise<ModelTest> {
    const connection = await connectionToTest(db, given);
    const details = { host: new URL(connection.baseUrl).host };
    const resourceId = given.model_id ?? null;
    await record({ action: "model.tested", resourceType: "model", resourceId, details });

    let reply = await greet(connection, true);
    const accepts_tools = reply.status !== "failed" || reply.fault !== "no_tools";
    if (!accepts_tools) reply = await greet(connection, false);
    if (reply.status === "failed") return { ok: false, accepts_tools, detail: reply.detail };
    const detail = accepts_tools ? "It answered." : "It answered, but it cannot use tools.";
    return { ok: true, accepts_tools, detail };
  },
});

async function connectionToTest(db: Db, given: z.output<typeof input>): Promise<Connection> {
  const stored = given.model_id ? await findModel(db, given.model_id) : undefined;
  const columns = given.connection ? connectionColumns(given.connection, stored) : stored;
  const connection = columns
    ? { ...columns, apiKey: unseal(columns.sealedKey ?? "") ?? undefined }
    : connectionFromSettings();
  if (!connection) throw notFound("model");
  return connection;
}

/** Hangs up at the first sign of life. */
function greet(connection: Connection, withTool: boolean): Promise<Reply> {
  const heard = new AbortController();
  const wave = tool({
    description: "Waves back.",
    inputSchema: z.object({}),
    execute: () => heard.abort(),
  });
  return streamReply(connection, {
    system: "",
    messages: [{ role: "user", content: "Say hello." }],
    tools: withTool ? { wave } : undefined,
    stop: heard.signal,
    onText: () => heard.abort(),
  });
}
