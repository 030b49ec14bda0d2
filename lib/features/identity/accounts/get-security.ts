import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";

/** The ways in which the caller can sign in. */
export const getSecurity = defineQuery({
  route: "GET /users/me/security",
  beforeTwoStep: true,
  input: z.object({}),
  authorize: anyoneSignedIn,
  async run({ db, actor }) {
    const user = await db.user.findUniqueOrThrow({
      where: { id: actor.id },
      include: { secondFactor: true },
    });
    return {
      password: user.passwordHash !== null,
      single_sign_on: user.ssoIdentity !== null,
      two_step: user.secondFactor?.confirmed ?? false,
      recovery_codes_left: user.secondFactor?.recoveryHashes.length ?? 0,
    };
  },
});

export type Security = ResultOf<typeof getSecurity>;
