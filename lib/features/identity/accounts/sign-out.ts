import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, nothing } from "@/lib/server/operation";
import { userEvent } from "./user";

const AUTH_SIGNED_OUT = auditAction("auth.signed_out", "Signed out");

export const signOut = defineCommand({
  summary: "End the sign-in or token that the request came with",
  route: "POST /auth/logout",
  beforeTwoStep: true,
  scope: "read",
  input: z.strictObject({}),
  output: nothing,
  authorize: anyoneSignedIn,
  async run({ db, actor }) {
    await db.credential.deleteMany({ where: { id: actor.credentialId } });
    return { result: null, events: [userEvent(AUTH_SIGNED_OUT, actor.id)] };
  },
});
