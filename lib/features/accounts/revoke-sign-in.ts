import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { notFound } from "@/lib/platform/errors";
import { signInsOf } from "./sessions";
import { userEvent } from "./user";

export const revokeSignIn = defineCommand({
  scope: "full",
  input: z.strictObject({ sign_in_id: id }),
  authorize: anyoneSignedIn,
  async run({ db, actor }, { sign_in_id }) {
    const { count } = await db.credential.deleteMany({
      where: { ...signInsOf(actor.id), id: sign_in_id },
    });
    if (count === 0) throw notFound("sign-in");
    return { result: null, events: [userEvent("auth.sign_in_revoked", actor.id, { sign_in_id })] };
  },
});
