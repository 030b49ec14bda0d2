import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { notFound } from "@/lib/platform/errors";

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
