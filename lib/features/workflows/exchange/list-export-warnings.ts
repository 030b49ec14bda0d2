import { z } from "zod";
import { makePortable } from "@/lib/core/skill-file/portable";
import { defineQuery, pageOf, uuid } from "@/lib/server/operation";
import { resolveSelection, selection } from "./export-selection";
import { exportedContent } from "./exported-content";

export const listExportWarnings = defineQuery({
  summary: "List what other tools will not do with a portable export of these skills",
  route: "POST /exports/warnings",
  input: z.strictObject({ refs: selection }),
  output: pageOf(z.object({ id: uuid, title: z.string(), warnings: z.array(z.string()) })),
  authorize: resolveSelection,
  async run({ db }, _input, skills) {
    const items = [];
    for (const skill of skills) {
      const { source, files } = await exportedContent(db, skill);
      const { warnings } = makePortable(source, files);
      if (warnings.length > 0) items.push({ id: skill.id, title: skill.title, warnings });
    }
    return { items, next_cursor: null };
  },
});
