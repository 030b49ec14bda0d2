import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findGitSource, requestSync, sourceEvent } from "./git-source";

export const syncGitSource = defineCommand({
  input: z.strictObject({ source_id: id }),
  authorize: adminsOnly,
  async run({ db }, { source_id }) {
    const source = await findGitSource(db, source_id);
    return requestSync(db, source, sourceEvent("git_source.sync_requested", source));
  },
});
