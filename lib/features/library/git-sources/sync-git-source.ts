import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, id } from "@/lib/server/operation";
import { findGitSource, gitSourceView, requestSync, sourceEvent } from "./git-source";

const GIT_SOURCE_SYNC_REQUESTED = auditAction(
  "git_source.sync_requested",
  "Asked for a git source to be synced",
);

export const syncGitSource = defineCommand({
  summary: "Start syncing a git source, which later shows its commit or error",
  route: "POST /admin/git-sources/{source_id}/sync",
  status: 202,
  input: z.strictObject({ source_id: id }),
  output: gitSourceView,
  authorize: adminsOnly,
  async run({ db }, { source_id }) {
    const source = await findGitSource(db, source_id);
    return requestSync(db, source, sourceEvent(GIT_SOURCE_SYNC_REQUESTED, source));
  },
});
