import { exportAuditLog } from "@/lib/features/workflows/audit-log/export-audit-log";
import { issueCheckpoint } from "@/lib/features/workflows/audit-log/issue-checkpoint";
import { listAuditEvents } from "@/lib/features/workflows/audit-log/list-audit-events";
import { listSkillPeople } from "@/lib/features/workflows/audit-log/list-skill-people";
import { verifyAuditLog } from "@/lib/features/workflows/audit-log/verify-audit-log";
import { download } from "@/lib/server/operation/rest/responses";
import { type RestRoute, route } from "@/lib/server/operation/rest/route";

export const auditLogRoutes: RestRoute[] = [
  route("GET", "/admin/audit-log", listAuditEvents),
  route("GET", "/admin/audit-log/people", listSkillPeople),
  route("GET", "/admin/audit-log/export", exportAuditLog, download),
  route("POST", "/admin/audit-log/checkpoint", issueCheckpoint),
  route("POST", "/admin/audit-log/verify", verifyAuditLog),
];
