import { issueCheckpoint } from "@/lib/features/workflows/audit-log/issue-checkpoint";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { download } from "@/lib/server/operation/rest/responses";

export const POST = browserRoute(async (caller) => {
  const checkpoint = await issueCheckpoint(caller, {});
  return download({
    name: `deskbook-checkpoint-${checkpoint.seq}.json`,
    body: JSON.stringify(checkpoint, null, 2),
  });
});
