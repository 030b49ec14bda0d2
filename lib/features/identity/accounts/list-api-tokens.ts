import { z } from "zod";
import { anyoneSignedIn, SCOPES } from "@/lib/server/access/account-policy";
import { defineQuery, paged, pageInput, pageOf, timestamp, uuid } from "@/lib/server/operation";

export const listApiTokens = defineQuery({
  summary: "List your API tokens",
  route: "GET /tokens",
  input: z.object(pageInput),
  output: pageOf(
    z.object({
      id: uuid,
      name: z.string(),
      scope: z.enum(SCOPES),
      expires_at: timestamp.nullable(),
      created_at: timestamp,
      last_used_at: timestamp.nullable(),
    }),
  ),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.credential.findMany({
          where: { userId: actor.id, kind: "api" },
          orderBy: { id: "desc" },
          ...window,
        }),
      (token) => ({
        id: token.id,
        name: token.name,
        scope: token.scope,
        expires_at: token.expiresAt?.toISOString() ?? null,
        created_at: token.createdAt.toISOString(),
        last_used_at: token.lastUsedAt?.toISOString() ?? null,
      }),
    ),
});
