import { z } from "zod";
import { makePortable } from "@/lib/core/skill-file/portable";
import { defineQuery } from "@/lib/server/operation/define";
import { resolveSelection, selection } from "./export-selection";
import { exportedContent } from "./exported-content";

/** What another tool will not do with these skills that Deskbook does, for those that have any. */
export const listExportWarnings = defineQuery({
  route: "POST /exports/warnings",
  input: z.strictObject({ refs: selection }),
  authorize: resolveSelection,
  async run({ db }, _input, skills) {
    const items: { id: string; title: string; warnings: string[] }[] = [];
    for (const skill of skills) {
      const { source, files } = await exportedContent(db, skill);
      const { warnings } = makePortable(source, files);
      if (warnings.length > 0) items.push({ id: skill.id, title: skill.title, warnings });
    }
    return { items, next_cursor: null };
  },
});
