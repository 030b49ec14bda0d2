import { setTimeout as sleep } from "node:timers/promises";
import { type ClearedModel, confirmClearance } from "@/lib/features/models/clear-model";
import type { Db } from "@/lib/platform/database";
import { type Reply, streamReply } from "@/lib/platform/models/stream-reply";
import type { TierFloor } from "@/lib/prompt/tiers";
import { refuseIfTooLarge } from "./plan-run";

export interface Question {
  system: string;
  message: string;
  floors: (TierFloor | null)[];
  stop: AbortSignal;
}

const WAITS_MS = [500, 2000, 8000, 30_000];

/** One question with no tools, whose whole reply is wanted at once. Refuses what does not fit. */
export async function askModel(
  db: Db,
  model: ClearedModel,
  { system, message, floors, stop }: Question,
): Promise<Reply & { text: string }> {
  const parts = [
    { label: "Instructions", text: system },
    { label: "Material", text: message },
  ];
  refuseIfTooLarge(parts, model);
  let text = "";
  const reply = await streamReply(model.connection, {
    system,
    messages: [{ role: "user", content: message }],
    beforeStep: () => confirmClearance(db, model, floors).then(() => undefined),
    stop,
    onText: (delta) => (text += delta),
  });
  return { ...reply, text };
}

/** For background work, where nobody is waiting and a busy provider is no reason to fail. */
export async function patiently<Result extends Reply>(
  ask: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (const wait of WAITS_MS) {
    const reply = await ask();
    if (reply.status !== "failed" || reply.fault !== "rate_limited") return reply;
    await sleep(wait * (0.5 + Math.random()), null, { signal });
  }
  return ask();
}
