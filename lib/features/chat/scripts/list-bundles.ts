import { z } from "zod";
import { parseSkill } from "@/lib/core/skill-file";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery, pageOf, type ResultOf, uuid } from "@/lib/server/operation";
import { sandboxProblem } from "@/lib/server/sandbox";
import { readSettings } from "@/lib/server/settings";
import { bundleOf, bundleProblem, OPERATOR_LIBRARIES } from "./bundle";

const bundleRow = z.object({
  skill_id: uuid,
  title: z.string(),
  digest: z.string(),
  files: z.array(z.string()),
  problem: z.string().nullable().describe("Why its scripts cannot run."),
});

export const listBundles = defineQuery({
  summary: "List the skills that have scripts, and whether each can run",
  route: "GET /admin/script-bundles",
  input: z.object({}),
  output: pageOf(bundleRow).extend({
    sandbox_problem: z.string().nullable(),
    workspaces: z.boolean(),
  }),
  authorize: adminsOnly,
  async run({ db }) {
    const skills = await db.skill.findMany({
      where: {
        library: { in: OPERATOR_LIBRARIES },
        archivedAt: null,
        publishedRevision: { files: { some: { path: { startsWith: "scripts/" } } } },
      },
      include: { publishedRevision: { include: { files: true } } },
      orderBy: { slug: "asc" },
    });
    const items = [];
    for (const { id, title, library, publishedRevision: revision } of skills) {
      const bundle = bundleOf(parseSkill(revision.source), revision.files);
      if (!bundle) continue;
      const files = bundle.files.map(({ path }) => path);
      items.push({
        skill_id: id,
        title,
        digest: bundle.digest,
        files,
        problem: await bundleProblem(library, bundle),
      });
    }
    return {
      items,
      next_cursor: null,
      sandbox_problem: await sandboxProblem(),
      workspaces: readSettings().DESKBOOK_WORKSPACES,
    };
  },
});

export type Bundles = ResultOf<typeof listBundles>;
