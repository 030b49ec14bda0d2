import "server-only";
import { type Db, takeLock } from "@/lib/server/database";
import { seal, unseal } from "@/lib/server/secrets";
import type { Context, Outcome } from "./define";

/**
 * Makes a change unless this person has made it under this key in the last day, in which case they
 * get the same reply again. The reply commits with the change, so there is never one without the other.
 */
export async function onlyOnce<Result>(
  { db, actor }: Context,
  key: string,
  change: () => Promise<Outcome<Result>>,
): Promise<Outcome<Result>> {
  const request = { userId: actor.id, key };
  await takeLock(db, `reply:${actor.id}:${key}`);
  const kept = await db.keptReply.findUnique({ where: { userId_key: request } });
  const reply = kept && unseal(kept.sealed);
  if (reply) return { result: JSON.parse(reply) as Result, events: [] };

  const outcome = await change();
  await db.keptReply.create({ data: { ...request, sealed: seal(JSON.stringify(outcome.result)) } });
  return outcome;
}

export async function purgeKeptReplies(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM kept_replies WHERE (user_id, key) IN (
      SELECT user_id, key FROM kept_replies WHERE created_at < now() - interval '1 day'
      FOR UPDATE SKIP LOCKED)`;
}
