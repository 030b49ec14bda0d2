import "server-only";
import { tooMany } from "@/lib/core/errors";
import type { Actor } from "@/lib/server/access/actor";
import { database } from "@/lib/server/database";
import { countOne } from "@/lib/server/rate-counters";
import { readSettings } from "@/lib/server/settings";

const LIMITS = {
  model_calls: { what: "requests to a model", setting: "DESKBOOK_MODEL_CALLS_PER_MINUTE" },
  imports: { what: "uploads and imports", setting: "DESKBOOK_IMPORTS_PER_MINUTE" },
} as const;

export type RateLimit = keyof typeof LIMITS;

/** Each person has one allowance a minute, across all of their sign-ins and tokens. */
export async function spendAllowance(actor: Actor, limit: RateLimit): Promise<void> {
  const { what, setting } = LIMITS[limit];
  const { count, resetsAt } = await countOne(database(), `${limit}:${actor.id}`, 60_000);
  if (count > readSettings()[setting]) throw tooMany(what, resetsAt);
}
