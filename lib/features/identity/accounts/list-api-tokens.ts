import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery } from "@/lib/server/operation/define";
import { paged, pageInput } from "@/lib/server/operation/paging";

export const listApiTokens = defineQuery({
  route: "GET /tokens",
  input: z.object(pageInput),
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
