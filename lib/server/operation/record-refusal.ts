import "server-only";
import type { Problem } from "@/lib/core/problem";
import { appendEvents } from "@/lib/server/audit/append";
import { auditAction } from "@/lib/server/audit/audit-action";
import { database } from "@/lib/server/database";
import type { Caller } from "./define";
import { originOf } from "./event-origin";
import { id } from "./inputs";

const ACCESS_REFUSED = auditAction("access.refused", "Was refused");

/** Denials and limits. Bad input and conflicts say nothing about who may do what. */
const RECORDED_STATUSES = [403, 404, 429];

/** A page runs several operations, and one event for the request is enough. */
const recorded = new WeakSet<Caller>();

/** Call it after the rollback. It keeps no text of the request or of the reason, only their codes. */
export async function recordRefusal(
  caller: Caller,
  { status, code }: Problem,
  input: unknown,
): Promise<void> {
  if (!RECORDED_STATUSES.includes(status) || recorded.has(caller)) return;
  recorded.add(caller);

  const [resourceId = null] = Object.values(input ?? {}).flatMap(
    (value) => id.safeParse(value).data ?? [],
  );
  const details = { status, code, target: caller.target ?? null };
  await database().$transaction((db) =>
    appendEvents(db, originOf(caller), [
      { action: ACCESS_REFUSED, resourceType: "record", resourceId, details },
    ]),
  );
}
