import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { idleCutoff } from "@/lib/server/access/actor";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { paged, pageInput } from "@/lib/server/operation/paging";
import { signInsOf } from "./sessions";

export const listSignIns = defineQuery({
  route: "GET /sign-ins",
  input: z.object(pageInput),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.credential.findMany({
          where: {
            ...signInsOf(actor.id),
            expiresAt: { gt: new Date() },
            OR: [{ lastUsedAt: { gt: idleCutoff() } }, { createdAt: { gt: idleCutoff() } }],
          },
          orderBy: { id: "desc" },
          ...window,
        }),
      (signIn) => ({
        id: signIn.id,
        device: signIn.name || (signIn.kind === "session" ? "A browser" : "A program"),
        current: signIn.id === actor.credentialId,
        created_at: signIn.createdAt.toISOString(),
        last_used_at: signIn.lastUsedAt?.toISOString() ?? null,
      }),
    ),
});

export type SignIn = ResultOf<typeof listSignIns>["items"][number];
