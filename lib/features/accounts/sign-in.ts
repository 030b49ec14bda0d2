import { z } from "zod";
import { definePublicCommand, type Operation, RecordedRefusal } from "@/lib/operation/define";
import { Refusal } from "@/lib/platform/errors";
import { passwordMatches } from "./passwords";
import { type OpenedSession, openSession, type SessionKind } from "./sessions";
import { userEvent } from "./user";

const input = z.strictObject({
  email: z.string().trim().toLowerCase().min(1).max(254),
  password: z.string().min(1).max(1024),
});

function passwordSignIn(kind: SessionKind): Operation<z.input<typeof input>, OpenedSession> {
  return definePublicCommand({
    input,
    async authorize({ db }, { email, password }) {
      const user = await db.user.findUnique({ where: { email } });
      const matches = await passwordMatches(password, user?.passwordHash ?? null);
      if (user && matches && !user.deactivatedAt) return user;

      const detail = "That email and password do not match an account.";
      throw new RecordedRefusal(
        new Refusal({ status: 401, code: "invalid_credentials", detail }),
        // Not the typed email: people sometimes type their password there.
        userEvent("auth.sign_in_failed", user?.id ?? null, { kind }),
      );
    },
    run: ({ db }, _input, user) => openSession(db, user, kind),
  });
}

export const signInBrowser = passwordSignIn("session");
export const signInProgram = passwordSignIn("login");
