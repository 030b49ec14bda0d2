import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Problem } from "@/lib/core/problem";
import { log } from "./log";

export const DATABASE_UNAVAILABLE: Problem = {
  status: 503,
  code: "database_unavailable",
  detail: "Deskbook cannot reach its database. Try again in a moment.",
  retry_after: 5,
};

const RETRY_MS = 500;
const PATIENCE_MS = 10 * 60_000;

/** What Prisma's adapter makes of the faults that it knows. */
const adapterFault = z.union([
  z.object({
    kind: z.enum([
      "DatabaseNotReachable",
      "ConnectionClosed",
      "SocketTimeout",
      "TooManyConnections",
    ]),
  }),
  // A failed connection; a server that is stopping, has crashed or is starting; a standby.
  z.object({ originalCode: z.string().regex(/^(08...|57P0[123]|25006)$/) }),
]);

/** `pg`, its pool, Prisma's transactions and our first connection give these no code. */
const UNCODED_FAULTS = [
  "Connection terminated",
  "Client has encountered a connection error",
  "timeout expired",
  "timeout exceeded when trying to connect",
  "Transaction API error: Unable to start a transaction",
  "The connection to the database failed",
];

const outage = z.union([
  z.object({ meta: z.object({ driverAdapterError: z.object({ cause: adapterFault }) }) }),
  // Beginning or committing a transaction throws the adapter's error as it is.
  z.object({ name: z.literal("DriverAdapterError"), cause: adapterFault }),
  // The socket's own errors, where the adapter does not know them.
  z.object({ code: z.enum(["ECONNREFUSED", "EHOSTUNREACH", "ENETUNREACH", "EAI_AGAIN", "EPIPE"]) }),
  z.object({
    message: z.string().refine((text) => UNCODED_FAULTS.some((start) => text.startsWith(start))),
  }),
]);

/** Whether this was thrown because the database is away, and not because of what was asked of it. */
export function isOutage(error: unknown): boolean {
  return outage.safeParse(error).success;
}

/**
 * Repeats work until the database is back. The work must be safe to repeat, even after a commit
 * whose reply was lost, and cannot be part of a transaction. The outage's error is thrown after
 * `patienceMs`, or when `stop` is aborted.
 */
export async function outlastOutage<Result>(
  work: () => Promise<Result>,
  { stop, patienceMs = PATIENCE_MS }: { stop?: AbortSignal; patienceMs?: number } = {},
): Promise<Result> {
  let deadline: number | undefined;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isOutage(error)) throw error;
      if (deadline === undefined) log().warn("waiting for the database");
      deadline ??= Date.now() + patienceMs;
      if (stop?.aborted || Date.now() >= deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}
