import { setTimeout as sleep } from "node:timers/promises";
import type { ClearedModel } from "@/lib/features/chat/models/clear-model";
import type { SourcedText } from "@/lib/features/library/protection/material";
import type { Db } from "@/lib/server/database";
import { hasFault } from "@/lib/server/models/ending";
import { BUSY_FAULTS, LASTING_FAULTS } from "@/lib/server/models/faults";
import { refusalFor, type Reply } from "@/lib/server/models/stream-reply";
import { refuseIfTooLarge } from "./plan-run";
import { sendToModel } from "./send-to-model";
import { textOf, type Turn } from "./turns";

export interface Question {
  system: SourcedText;
  message: Omit<Turn, "role">;
  stop: AbortSignal;
}

const WAITS_MS = [500, 2000, 8000, 30_000];
/** A provider that asks for longer has a limit for the day, which is not worth sitting out. */
const LONGEST_WAIT_MS = 5 * 60_000;

/** One question with no tools, whose whole reply is wanted at once. Refuses what does not fit. */
export async function askModel(
  db: Db,
  model: ClearedModel,
  { system, message, stop }: Question,
): Promise<Reply & { text: string }> {
  const turn: Turn = { ...message, role: "user" };
  const parts = [
    { label: "Instructions", text: system.text },
    { label: "Material", text: textOf(turn) },
  ];
  refuseIfTooLarge(parts, model);
  return sendToModel(db, model, { system, turns: [turn], stop });
}

/** For background work, where nobody is waiting and a busy provider is no reason to fail. */
export async function patiently<Result extends Reply>(
  ask: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (const wait of WAITS_MS) {
    const reply = await ask();
    if (reply.status !== "failed" || !hasFault(reply, BUSY_FAULTS)) return reply;
    const { retryAfterMs = 0 } = reply;
    if (retryAfterMs > LONGEST_WAIT_MS) return reply;
    // Spread out, so that requests which were turned away together do not return together.
    await sleep(retryAfterMs + wait * (0.5 + Math.random()), null, { signal });
  }
  return ask();
}

/** These would fail every request alike, so they stop the whole run, which can then be resumed. */
export function throwIfLasting(reply: Reply): void {
  if (reply.status !== "failed") return;
  if (reply.fault === "withheld" || hasFault(reply, [...LASTING_FAULTS, "unreachable"])) {
    throw refusalFor(reply);
  }
}
