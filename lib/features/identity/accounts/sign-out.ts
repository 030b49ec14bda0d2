import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";
import { userEvent } from "./user";

/** Ends the credential that the request came with. */
export const signOut = defineCommand({
  beforeTwoStep: true,
  scope: "read",
  input: z.strictObject({}),
  authorize: anyoneSignedIn,
  async run({ db, actor }) {
    await db.credential.deleteMany({ where: { id: actor.credentialId } });
    return { result: null, events: [userEvent("auth.signed_out", actor.id)] };
  },
});
