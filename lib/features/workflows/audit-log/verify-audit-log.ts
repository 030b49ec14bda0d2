import { z } from "zod";
import { invalid } from "@/lib/core/errors";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { checkpoint, isOurs } from "@/lib/server/audit/checkpoint";
import { verification, verifyChain } from "@/lib/server/audit/verify";
import { defineTask, type ResultOf } from "@/lib/server/operation";
import { logEvent } from "./events";
import { AUDIT_LOG_VERIFIED } from "./labels";

/** A task, since reading a long chain would outlast a transaction. */
export const verifyAuditLog = defineTask({
  summary: "Verify the audit log, against a kept checkpoint if one is given",
  route: "POST /admin/audit-log/verify",
  scope: "read",
  input: z.strictObject({ checkpoint: checkpoint.optional() }),
  output: verification.extend({
    checkpoint: checkpoint
      .pick({ seq: true, issued_at: true })
      .extend({ matches: z.boolean().describe("The chain may still break after it.") })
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
      matches: verdict.checked >= checkpoint.seq,
    };
    return { ...verdict, checkpoint: compared };
  },
});

export type Verdict = ResultOf<typeof verifyAuditLog>;
