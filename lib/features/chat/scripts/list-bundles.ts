import { z } from "zod";
import { parseSkill } from "@/lib/core/skill-file";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { sandboxProblem } from "@/lib/server/sandbox";
import { readSettings } from "@/lib/server/settings";
import { bundleOf, bundleProblem, OPERATOR_LIBRARIES } from "./bundle";

/** What an operator has turned on, and the bundles that could be. Neither can be changed in the app. */
export const listBundles = defineQuery({
  route: "GET /admin/script-bundles",
  input: z.object({}),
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
