import { z } from "zod";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { checkpoint, signCheckpoint } from "@/lib/server/audit/checkpoint";
import { defineCommand } from "@/lib/server/operation";
import { logEvent } from "./events";
import { AUDIT_LOG_CHECKPOINT_ISSUED } from "./labels";

export const issueCheckpoint = defineCommand({
  summary: "Sign where the audit log ends now, as a checkpoint to keep elsewhere",
  route: "POST /admin/audit-log/checkpoint",
  scope: "read",
  input: z.strictObject({}),
  output: checkpoint,
  authorize: auditorsOnly,
  async run({ db }) {
    const head = await db.auditHead.findFirstOrThrow();
    const seq = Number(head.seq);
    return {
      result: signCheckpoint({ seq, hash: head.hash }),
      events: [logEvent(AUDIT_LOG_CHECKPOINT_ISSUED, { checkpoint_seq: seq })],
    };
  },
});
