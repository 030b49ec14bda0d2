import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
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
