import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { signInsOf } from "./sessions";
import { userEvent } from "./user";

const AUTH_SIGN_IN_REVOKED = auditAction("auth.sign_in_revoked", "Ended a sign-in");

export const revokeSignIn = defineCommand({
  summary: "End one of your sign-ins",
  route: "DELETE /sign-ins/{sign_in_id}",
  scope: "full",
  input: z.strictObject({ sign_in_id: id }),
  output: nothing,
  authorize: anyoneSignedIn,
  async run({ db, actor }, { sign_in_id }) {
    const { count } = await db.credential.deleteMany({
      where: { ...signInsOf(actor.id), id: sign_in_id },
    });
    if (count === 0) throw notFound("sign-in");
    return { result: null, events: [userEvent(AUTH_SIGN_IN_REVOKED, actor.id, { sign_in_id })] };
  },
});
