import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";

export const revokeApiToken = defineCommand({
  scope: "full",
  input: z.strictObject({ token_id: id }),
  authorize: anyoneSignedIn,
  async run({ db, actor }, { token_id }) {
    const { count } = await db.credential.deleteMany({
      where: { id: token_id, userId: actor.id, kind: "api" },
    });
    if (count === 0) throw notFound("token");
    return {
      result: null,
      events: [{ action: "api_token.revoked", resourceType: "api_token", resourceId: token_id }],
    };
  },
});
