import { exportAuditLog } from "@/lib/features/audit-log/export-audit-log";
import { browserRoute } from "@/lib/operation/browser-route";
import { download } from "@/lib/operation/rest/responses";
import { invoke } from "@/lib/operation/rest/route";

export const POST = browserRoute(async (caller, request) => {
  const input = Object.fromEntries(new URL(request.url).searchParams);
  return download(await invoke(exportAuditLog, { caller, input }));
});
