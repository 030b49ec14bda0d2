import { invalid } from "@/lib/core/errors";
import { eventOfAnswer } from "@/lib/features/chat/chats/own-chat";
import { bytesOf } from "@/lib/features/library/skills/files";
import type { Message } from "@/lib/server/generated/client";
import { auditAction, commit, type Context } from "@/lib/server/operation";
import { runSandboxed, type ScriptResult } from "@/lib/server/sandbox";
import type { Bundle } from "./bundle";

const CHAT_SCRIPT_RUN = auditAction("chat.script_run", "Ran a skill’s script");

const MAX_INPUT_BYTES = 64 * 1024;

interface ScriptCall {
  answer: Pick<Message, "id" | "chatId">;
  skillId: string | null;
  slug: string;
  /** One that bundleProblem has passed. */
  bundle: Bundle;
  script: string;
  inputs: object;
  stop: AbortSignal;
}

/** It is in the receipt and the audit log before it starts. Neither holds its input or output. */
export async function runScript(
  ctx: Context,
  { answer, skillId, slug, bundle, script, inputs, stop }: ScriptCall,
): Promise<ScriptResult> {
  if (bundle.scripts.every(({ name }) => name !== script))
    throw invalid("script", "The skill declares no such script.");
  const input = JSON.stringify(inputs);
  if (Buffer.byteLength(input) > MAX_INPUT_BYTES)
    throw invalid("inputs", "A script’s input can be at most 64 KiB.");

  const details = { skill_id: skillId, script, bundle_digest: bundle.digest };
  const { id } = await commit(ctx, async (db) => ({
    result: await db.scriptRun.create({
      data: { messageId: answer.id, slug, script, bundleDigest: bundle.digest },
    }),
    events: [eventOfAnswer(CHAT_SCRIPT_RUN, answer, details)],
  }));
  const files = await Promise.all(
    bundle.files.map(async (file) => ({ path: file.path, bytes: await bytesOf(ctx.db, file) })),
  );
  const result = await runSandboxed({ files, entry: `scripts/${script}.py`, input, stop });
  await ctx.db.scriptRun.updateMany({
    where: { id },
    data: "error" in result ? result : { exitCode: result.exit_code },
  });
  return result;
}
