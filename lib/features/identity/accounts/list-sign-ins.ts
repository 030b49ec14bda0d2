import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { idleCutoff } from "@/lib/server/access/actor";
import { defineQuery, paged, pageInput, pageOf, timestamp, uuid } from "@/lib/server/operation";
import { signInsOf } from "./sessions";

const signIn = z.object({
  id: uuid,
  device: z.string(),
  current: z.boolean(),
  created_at: timestamp,
  last_used_at: timestamp.nullable(),
});

export type SignIn = z.output<typeof signIn>;

export const listSignIns = defineQuery({
  summary: "List the places where you are signed in",
  route: "GET /sign-ins",
  input: z.object(pageInput),
  output: pageOf(signIn),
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
      ({ id, name, kind, createdAt, lastUsedAt }) => ({
        id,
        device: name || (kind === "session" ? "A browser" : "A program"),
        current: id === actor.credentialId,
        created_at: createdAt.toISOString(),
        last_used_at: lastUsedAt?.toISOString() ?? null,
      }),
    ),
});
