import "server-only";
import { createHmac } from "node:crypto";
import type { AuditEvent } from "@/lib/server/database";

/** Every stored log depends on this exact text. It can never change. */
export function hashEvent(
  key: Buffer,
  previousHash: string,
  event: Omit<AuditEvent, "hash">,
): string {
  const canonical = JSON.stringify([
    previousHash,
    event.seq.toString(),
    event.id,
    event.timestamp.toISOString(),
    event.userId,
    event.action,
    event.resourceType,
    event.resourceId,
    event.requestId,
    withSortedKeys(event.details),
  ]);
  return createHmac("sha256", key).update(canonical).digest("hex");
}

/** jsonb does not keep the order of keys. */
function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, inner]) => [key, withSortedKeys(inner)]));
}
