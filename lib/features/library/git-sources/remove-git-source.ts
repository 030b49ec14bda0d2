import { z } from "zod";
import { archiveOthers } from "@/lib/features/library/libraries/sync-library";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { cancelJob } from "@/lib/server/jobs/queue";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { findGitSource, sourceEvent } from "./git-source";

const GIT_SOURCE_REMOVED = auditAction("git_source.removed", "Removed a git source");

/** Forks of its skills stay, and follow them again if it is added back. */
export const removeGitSource = defineCommand({
  summary: "Remove a git source and archive its skills",
  route: "DELETE /admin/git-sources/{source_id}",
  input: z.strictObject({ source_id: id }),
  output: nothing,
  authorize: adminsOnly,
  async run({ db }, { source_id }) {
    const source = await findGitSource(db, source_id);
    await cancelJob(db, "git_sync", source.id);
    await db.gitSource.deleteMany({ where: { id: source.id } });
    const { events } = await archiveOthers(db, source.library, []);
    return {
      result: null,
      events: [sourceEvent(GIT_SOURCE_REMOVED, source, { url: source.url }), ...events],
    };
  },
});
