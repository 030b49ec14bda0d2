import { adminsOnly } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, id } from "@/lib/server/operation";
import { seal } from "@/lib/server/secrets";
import {
  findGitSource,
  gitSourceView,
  requestSync,
  sourceEvent,
  sourceSettings,
} from "./git-source";

const GIT_SOURCE_UPDATED = auditAction("git_source.updated", "Changed a git source");

export const updateGitSource = defineCommand({
  summary: "Change a git source's branch, token or interval",
  route: "PATCH /admin/git-sources/{source_id}",
  input: sourceSettings.partial().extend({ source_id: id }),
  output: gitSourceView,
  authorize: adminsOnly,
  async run({ db }, { source_id, branch, access_token, interval_minutes }) {
    await findGitSource(db, source_id);
    const source = await db.gitSource.update({
      where: { id: source_id },
      data: {
        branch,
        sealedToken:
          access_token === undefined ? undefined : access_token ? seal(access_token) : null,
        intervalMinutes: interval_minutes,
      },
    });
    const details = {
      branch: source.branch,
      interval_minutes: source.intervalMinutes,
      token_changed: access_token !== undefined,
    };
    return requestSync(db, source, sourceEvent(GIT_SOURCE_UPDATED, source, details));
  },
});
