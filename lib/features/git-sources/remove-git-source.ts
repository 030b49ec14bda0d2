import { z } from "zod";
import { adminsOnly } from "@/lib/access/account-policy";
import { archiveOthers } from "@/lib/features/libraries/sync-library";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { cancelJob } from "@/lib/platform/jobs/queue";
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
