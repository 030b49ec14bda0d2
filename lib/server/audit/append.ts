import "server-only";
import { randomUUID } from "node:crypto";
import type { AuditHead, Db } from "@/lib/server/database";
import { deriveKey } from "@/lib/server/secrets";
import type { EventOrigin, NewAuditEvent } from "./event";
import { hashEvent } from "./hash";
import { withoutSkillNames } from "./skill-names";

/** Call this last in a transaction: every other writer waits from here until the commit. */
export async function appendEvents(
  tx: Db,
  origin: EventOrigin,
  events: NewAuditEvent[],
): Promise<void> {
  if (events.length === 0) return;
  const key = deriveKey("audit-chain");

  const [head] = await tx.$queryRaw<AuditHead[]>`SELECT * FROM audit_head FOR UPDATE`;
  if (!head) throw new Error("The audit chain has lost its head row.");

  let { seq, hash } = head;
  const timestamp = new Date();
  // Among the details, because the text that is hashed can never gain a field.
  const entry = {
    ...(origin.door && { door: origin.door }),
    ...(origin.tokenId && { by_token_id: origin.tokenId }),
  };
  const rows = events.map(({ userId = origin.userId, details: given = {}, ...event }) => {
    const details = { ...withoutSkillNames(event.resourceType, given), ...entry };
    seq += 1n;
    const { requestId } = origin;
    const row = { ...event, seq, id: randomUUID(), timestamp, userId, requestId, details };
    hash = hashEvent(key, hash, row);
    return { ...row, hash };
  });

  await tx.auditEvent.createMany({ data: rows });
  await tx.auditHead.update({ where: { id: head.id }, data: { seq, hash } });
}
