import { z } from "zod";
import { anyoneSignedIn, SCOPES } from "@/lib/server/access/account-policy";
import {
  auditAction,
  type Context,
  defineCommand,
  displayName,
  timestamp,
  uuid,
} from "@/lib/server/operation";
import { newToken } from "@/lib/server/secrets";

const API_TOKEN_CREATED = auditAction("api_token.created", "Created an API token");

const DAY_MS = 24 * 60 * 60_000;

export const createApiToken = defineCommand({
  summary: "Create an API token",
  route: "POST /tokens",
  status: 201,
  scope: "full",
  input: z.strictObject({
    name: displayName,
    scope: z.enum(SCOPES).default("write"),
    expires_in_days: z.int().min(1).max(3650).nullable().default(90).describe("Null: never."),
  }),
  output: z.object({
    id: uuid,
    name: z.string(),
    token: z.string().describe("It is never shown again."),
    scope: z.enum(SCOPES),
    expires_at: timestamp.nullable(),
  }),
  authorize: anyoneSignedIn,
  async run(ctx, { name, scope, expires_in_days }) {
    const { token, tokenHash } = newToken("dbk_");
    const expiresAt = await expiryOf(ctx, expires_in_days ?? Infinity);
    const { id } = await ctx.db.credential.create({
      data: { userId: ctx.actor.id, kind: "api", name, scope, tokenHash, expiresAt },
    });
    const details = { scope, expires_at: expiresAt?.toISOString() ?? null };
    return {
      result: { id, name, token, ...details },
      events: [{ action: API_TOKEN_CREATED, resourceType: "api_token", resourceId: id, details }],
    };
  },
});

/** A token cannot make one that outlives it. */
async function expiryOf({ db, actor }: Context, days: number): Promise<Date | null> {
  const maker = await db.credential.findUnique({ where: { id: actor.credentialId, kind: "api" } });
  const time = Math.min(Date.now() + days * DAY_MS, maker?.expiresAt?.getTime() ?? Infinity);
  return Number.isFinite(time) ? new Date(time) : null;
}
