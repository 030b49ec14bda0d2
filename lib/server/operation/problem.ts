import "server-only";
import { randomUUID } from "node:crypto";
import { Refusal } from "@/lib/core/errors";
import type { Problem } from "@/lib/core/problem";
import { describeError, log } from "@/lib/server/log";
import { DATABASE_UNAVAILABLE, isOutage } from "@/lib/server/outage";

/** What to tell the caller about anything thrown. A bug is logged, and only its id is shown. */
export function problemFrom(error: unknown, requestId: string = randomUUID()): Problem {
  if (error instanceof Refusal) return error.problem;
  if (isOutage(error)) {
    log().warn({ requestId }, "database unavailable");
    return DATABASE_UNAVAILABLE;
  }
  log().error({ requestId, error: describeError(error) }, "request failed");
  return {
    status: 500,
    code: "internal_error",
    detail: `Something went wrong on the server. If it happens again, give your admin this reference: ${requestId}.`,
  };
}
