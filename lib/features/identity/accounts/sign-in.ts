import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { definePublicCommand, type PublicContext } from "@/lib/server/operation";
import { peopleIn } from "./known-browser";
import { MISSING_CODE, proof, proveIdentity, WRONG_CODE } from "./prove-identity";
import { openedSession, openSession, type SessionKind } from "./sessions";

const input = proof.extend({ email: z.string().trim().toLowerCase().min(1).max(254) });

function refusal(code: string, detail: string, field?: string): Refusal {
  const errors = field === undefined ? undefined : [{ field, message: detail }];
  return new Refusal({ status: 401, code, detail, errors });
}

function check(
  { db }: PublicContext,
  attempt: z.output<typeof input> & { browser_mark?: string },
  kind: SessionKind,
): ReturnType<typeof proveIdentity> {
  return proveIdentity(db, {
    ...attempt,
    signedInHere: peopleIn(attempt.browser_mark),
    details: { kind },
    refusals: {
      wrongPassword: refusal(
        "invalid_credentials",
        "That email and password do not match an account.",
      ),
      missingCode: refusal("code_required", MISSING_CODE, "code"),
      wrongCode: refusal("invalid_code", WRONG_CODE, "code"),
    },
  });
}

export const signInBrowser = definePublicCommand({
  summary: "Sign a browser in",
  input: input.extend({ browser_mark: z.string().optional() }),
  output: openedSession,
  authorize: (ctx, attempt) => check(ctx, attempt, "session"),
  run: (ctx, _input, { user, method }) => openSession(ctx, user, "session", method),
});

export const signInProgram = definePublicCommand({
  summary: "Sign in with a password, for a token that lasts a day",
  route: "POST /auth/login",
  input,
  output: openedSession,
  authorize: (ctx, attempt) => check(ctx, attempt, "login"),
  run: (ctx, _input, { user, method }) => openSession(ctx, user, "login", method),
});
