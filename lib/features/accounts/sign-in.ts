import { z } from "zod";
import { definePublicCommand, type Operation } from "@/lib/operation/define";
import { Refusal } from "@/lib/platform/errors";
import { MISSING_CODE, proof, proveIdentity, WRONG_CODE } from "./prove-identity";
import { type OpenedSession, openSession, type SessionKind } from "./sessions";

const input = proof.extend({ email: z.string().trim().toLowerCase().min(1).max(254) });

function refusal(code: string, detail: string, field?: string): Refusal {
  const errors = field === undefined ? undefined : [{ field, message: detail }];
  return new Refusal({ status: 401, code, detail, errors });
}

function passwordSignIn(kind: SessionKind): Operation<z.input<typeof input>, OpenedSession> {
  return definePublicCommand({
    input,
    authorize: ({ db }, attempt) =>
      proveIdentity(db, {
        ...attempt,
        details: { kind },
        refusals: {
          wrongPassword: refusal(
            "invalid_credentials",
            "That email and password do not match an account.",
          ),
          missingCode: refusal("code_required", MISSING_CODE, "code"),
          wrongCode: refusal("invalid_code", WRONG_CODE, "code"),
        },
      }),
    run: (ctx, _input, { user, method }) => openSession(ctx, user, kind, method),
  });
}

export const signInBrowser = passwordSignIn("session");
export const signInProgram = passwordSignIn("login");
