import { afterAll } from "vitest";
import { prepareDeployment } from "@/lib/features/workflows/deployment/prepare-deployment";
import { authenticate } from "@/lib/server/access/actor";
import { closeDatabase } from "@/lib/server/database";
import type { Caller } from "@/lib/server/operation/define";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { isolatedSettings } from "@/test/support/template-database";
import { handleKeepingContracts } from "./keep-contracts";

// Importing this gives a test file a Deskbook of its own, in this process, on a real database.

export const ORIGIN = "https://deskbook.example.test";

Object.assign(process.env, await isolatedSettings(), {
  DESKBOOK_URL: ORIGIN,
  DESKBOOK_LOG_LEVEL: "silent",
  DESKBOOK_ADMIN_EMAIL: ADMIN.email,
  DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
});
export const firstStart = await prepareDeployment();
afterAll(closeDatabase);

export const anonymous = new ApiClient(ORIGIN, handleKeepingContracts);
export const admin = await anonymous.signIn(ADMIN);

/** For operations that have no REST route. */
export async function callerOf(person: ApiClient): Promise<Caller> {
  return { actor: await authenticate(person.token), requestId: "test" };
}

/** Oldest first, and without refusals or the tests' own reads by token. */
export async function eventsOf(resourceId: string) {
  const { body } = await admin.get(`/admin/audit-log?resource_id=${resourceId}`);
  const events: { action: string; user_id: string; details: object }[] = body.items;
  return events
    .filter(({ action }) => !["access.refused", "user_skill.fetched"].includes(action))
    .reverse();
}

export async function actionsOn(resourceId: string): Promise<string[]> {
  return (await eventsOf(resourceId)).map((event) => event.action);
}

/** Each item's kind, and the id of what it is about. */
export async function inboxOf(person: ApiClient): Promise<string[][]> {
  const { items } = await person.must("GET", "/inbox");
  return items.map(({ kind, id }: { kind: string; id: string }) => [kind, id]);
}
