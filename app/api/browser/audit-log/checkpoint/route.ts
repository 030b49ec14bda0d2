import { issueCheckpoint } from "@/lib/features/audit-log/issue-checkpoint";
import { browserRoute } from "@/lib/operation/browser-route";
import { download } from "@/lib/operation/rest/responses";

export const POST = browserRoute(async (caller) => {
  const checkpoint = await issueCheckpoint(caller, {});
  return download({
    name: `deskbook-checkpoint-${checkpoint.seq}.json`,
    body: JSON.stringify(checkpoint, null, 2),
  });
});
