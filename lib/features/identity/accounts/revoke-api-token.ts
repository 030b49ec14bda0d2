import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";

const API_TOKEN_REVOKED = auditAction("api_token.revoked", "Revoked an API token");

export const revokeApiToken = defineCommand({
  summary: "Revoke one of your API tokens",
  route: "DELETE /tokens/{token_id}",
  scope: "full",
  input: z.strictObject({ token_id: id }),
  output: nothing,
  authorize: anyoneSignedIn,
  async run({ db, actor }, { token_id }) {
    const { count } = await db.credential.deleteMany({
      where: { id: token_id, userId: actor.id, kind: "api" },
    });
    if (count === 0) throw notFound("token");
    return {
      result: null,
      events: [{ action: API_TOKEN_REVOKED, resourceType: "api_token", resourceId: token_id }],
    };
  },
});
