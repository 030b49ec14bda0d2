import { z } from "zod";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { signCheckpoint } from "@/lib/server/audit/checkpoint";
import { defineCommand } from "@/lib/server/operation/define";
import { logEvent } from "./events";

export const issueCheckpoint = defineCommand({
  scope: "read",
  input: z.strictObject({}),
  authorize: auditorsOnly,
  async run({ db }) {
    const head = await db.auditHead.findFirstOrThrow();
    const seq = Number(head.seq);
    return {
      result: signCheckpoint({ seq, hash: head.hash }),
      events: [logEvent("audit_log.checkpoint_issued", { checkpoint_seq: seq })],
    };
  },
});
