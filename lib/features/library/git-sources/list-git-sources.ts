import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { busySubjects } from "@/lib/server/jobs/queue";
import { defineQuery, pageOf } from "@/lib/server/operation";
import { gitSourceView, presentGitSource } from "./git-source";

export const listGitSources = defineQuery({
  summary: "List the git sources",
  route: "GET /admin/git-sources",
  input: z.object({}),
  output: pageOf(gitSourceView),
  authorize: adminsOnly,
  async run({ db }) {
    // The queue is read first, so that a sync that is listed as ended is listed with its result.
    const busy = await busySubjects(db, "git_sync");
    const sources = await db.gitSource.findMany({ orderBy: { id: "asc" } });
    const items = await Promise.all(
      sources.map((source) => presentGitSource(db, source, { syncing: busy.includes(source.id) })),
    );
    return { items, next_cursor: null };
  },
});
