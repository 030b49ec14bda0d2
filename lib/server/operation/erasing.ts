import "server-only";
import { notFound } from "@/lib/core/errors";
import { type Db, missingModel } from "@/lib/server/database";

// Chats, documents and matters refer to each other and go for good, so no order of row locks suits
// both using and deleting them. Each belongs to one person, so one lock for that person serves.

const ERASABLE: Partial<Record<string, string>> = { Chat: "chat", Document: "file" };

/**
 * The first lock of a person's every transaction. Those that erase run alone, and the rest
 * together, so what a transaction has found stays until it ends.
 */
export async function holdPrivateWork(tx: Db, userId: string, erases = false): Promise<void> {
  const name = `private-work:${userId}`;
  await (erases
    ? tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`
    : tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(hashtextextended(${name}, 0))`);
}

/** A query holds no lock, so what it was allowed to read may be gone by the time it does. */
export function explainErased(error: unknown): never {
  const thing = ERASABLE[missingModel(error) ?? ""];
  throw thing ? notFound(thing) : error;
}
