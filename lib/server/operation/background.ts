import "server-only";
import { randomUUID } from "node:crypto";
import { forbidden } from "@/lib/core/errors";
import { loadActor } from "@/lib/server/access/actor";
import { database } from "@/lib/server/database";
import type { Context } from "./define";

/** For a job that works on someone's behalf. Ask again at each step, since their access may end. */
export async function contextOf(userId: string): Promise<Context> {
  const db = database();
  const actor = await loadActor(db, userId);
  if (!actor) throw forbidden("The person who started this has been deactivated.");
  return { actor, db, requestId: randomUUID() };
}
