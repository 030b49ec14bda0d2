import { z } from "zod";
import { archiveOthers } from "@/lib/features/library/libraries/sync-library";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { cancelJob } from "@/lib/server/jobs/queue";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findGitSource, sourceEvent } from "./git-source";

/** Its skills are archived. Forks of them stay, and follow them again if it is added back. */
export const removeGitSource = defineCommand({
  input: z.strictObject({ source_id: id }),
  authorize: adminsOnly,
  async run({ db }, { source_id }) {
    const source = await findGitSource(db, source_id);
    await cancelJob(db, "git_sync", source.id);
    await db.gitSource.deleteMany({ where: { id: source.id } });
    const { events } = await archiveOthers(db, source.library, []);
    return {
      result: null,
      events: [sourceEvent("git_source.removed", source, { url: source.url }), ...events],
    };
  },
});
