import { auditAction, loadedLabels } from "@/lib/server/operation";

export const AUDIT_LOG_VERIFIED = auditAction("audit_log.verified", "Verified the audit log");
export const AUDIT_LOG_EXPORTED = auditAction("audit_log.exported", "Exported the audit log");
export const AUDIT_LOG_CHECKPOINT_ISSUED = auditAction(
  "audit_log.checkpoint_issued",
  "Took a checkpoint of the audit log",
);

// Each feature labels its own events, so loading them all gathers every label.
import.meta.glob(
  ["../../**/*.ts", "!**/audit-log/**", "!**/*.test.ts", "!**/*{actions,cookies}.ts"],
  { eager: true },
);

export const ACTION_LABELS = loadedLabels;
