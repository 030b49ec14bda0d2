import "server-only";
import type { Db, RateCounter } from "./database";

// In the database, so that every app process counts toward the same total.

/** Adds one, in a window that begins with the first. */
export async function countOne(db: Db, key: string, windowMs: number): Promise<RateCounter> {
  const now = new Date();
  const [counter] = await db.$queryRaw<[RateCounter]>`
    INSERT INTO rate_counters AS c (key, count, resets_at)
    VALUES (${key}, 1, ${new Date(now.getTime() + windowMs)})
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN c.resets_at > ${now} THEN c.count + 1 ELSE 1 END,
      resets_at = CASE WHEN c.resets_at > ${now} THEN c.resets_at ELSE excluded.resets_at END
    RETURNING key, count, resets_at AS "resetsAt"`;
  return counter;
}

export function currentCount(db: Db, key: string): Promise<RateCounter | null> {
  return db.rateCounter.findUnique({ where: { key, resetsAt: { gt: new Date() } } });
}

export async function forgetEndedWindows(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM rate_counters WHERE key IN (
      SELECT key FROM rate_counters WHERE resets_at < ${new Date()} FOR UPDATE SKIP LOCKED)`;
}
