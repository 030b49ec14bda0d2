import { z } from "zod";
import { invalid } from "@/lib/core/errors";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { isOurs } from "@/lib/server/audit/checkpoint";
import { verifyChain } from "@/lib/server/audit/verify";
import { defineTask, type ResultOf } from "@/lib/server/operation/define";
import { logEvent } from "./events";
import { AUDIT_LOG_VERIFIED } from "./labels";

const text = z.string().max(200);

/** A task, since reading a long chain would outlast a transaction. */
export const verifyAuditLog = defineTask({
  route: "POST /admin/audit-log/verify",
  scope: "read",
  input: z.strictObject({
    checkpoint: z
      .object({ seq: z.int(), hash: text, issued_at: text, public_key: text, signature: text })
      .optional(),
  }),
  authorize: auditorsOnly,
  async run({ db, record }, { checkpoint }) {
    if (checkpoint && !isOurs(checkpoint)) {
      const message = "This checkpoint was altered, or was signed under another secret.";
      throw invalid("checkpoint", message, "invalid_checkpoint");
    }
    const verdict = await verifyChain(db, checkpoint);
    const against = checkpoint && { checkpoint_seq: checkpoint.seq };
    await record(logEvent(AUDIT_LOG_VERIFIED, { ...verdict, ...against }));
    const compared = checkpoint && {
      seq: checkpoint.seq,
      issued_at: checkpoint.issued_at,
      /** The chain may still break after it. */
      matches: verdict.checked >= checkpoint.seq,
    };
    return { ...verdict, checkpoint: compared };
  },
});

export type Verdict = ResultOf<typeof verifyAuditLog>;
