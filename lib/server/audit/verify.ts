import "server-only";
import { z } from "zod";
import type { AuditEvent, Db } from "@/lib/server/database";
import { deriveKey } from "@/lib/server/secrets";
import type { ChainPosition } from "./checkpoint";
import { hashEvent } from "./hash";

export const verification = z.object({
  ok: z.boolean(),
  checked: z.int(),
  first_bad_seq: z.int().nullable(),
});

type Verification = z.output<typeof verification>;

const BATCH_SIZE = 2000;

/**
 * Recomputes the chain from its first row. Events appended meanwhile are checked too. Only a
 * position kept outside the database shows that the tail and the head were cut off together.
 */
export async function verifyChain(db: Db, kept?: ChainPosition): Promise<Verification> {
  const key = deriveKey("audit-chain");
  const head = await db.auditHead.findFirstOrThrow();
  let checked = 0;
  let previousHash = "";
  const broken = (): Verification => ({ ok: false, checked, first_bad_seq: checked + 1 });

  for await (const event of allEvents(db)) {
    if (event.hash !== hashEvent(key, previousHash, event)) return broken();
    if (checked + 1 === kept?.seq && event.hash !== kept.hash) return broken();
    previousHash = event.hash;
    checked += 1;
  }
  const cutShort = checked < head.seq || checked < (kept?.seq ?? 0);
  return cutShort ? broken() : { ok: true, checked, first_bad_seq: null };
}

/** Oldest first. */
async function* allEvents(db: Db): AsyncGenerator<AuditEvent> {
  let after: bigint | undefined;
  do {
    const batch = await db.auditEvent.findMany({
      where: { seq: { gt: after } },
      orderBy: { seq: "asc" },
      take: BATCH_SIZE,
    });
    yield* batch;
    after = batch.at(BATCH_SIZE - 1)?.seq;
  } while (after !== undefined);
}
