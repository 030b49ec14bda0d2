import type { AuditDetails } from "@/lib/core/audit/event-view";
import type { Share } from "@/lib/server/database";

export function shareDetails(share: Share): AuditDetails {
  return {
    share_id: share.id,
    grantee_type: share.granteeType,
    grantee_id: share.userId ?? share.teamId,
    role: share.role,
    ...(share.held && { held: true }),
  };
}
