import { z } from "zod";
import { originsOf } from "@/lib/features/library/protection/origins";
import { protectionOf } from "@/lib/features/library/protection/protection";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { searchText } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";
import { OPEN_DRAFT } from "./draft";

export const listDrafts = defineQuery({
  input: z.object({ q: searchText, ...pageInput }),
  authorize: anyoneSignedIn,
  async run(ctx, input) {
    const { db, actor } = ctx;
    const open = { userId: actor.id, ...OPEN_DRAFT };
    const page = await paged(
      input,
      (window) =>
        db.draft.findMany({
          where: { ...open, source: containing(input.q) },
          select: { id: true, title: true, skillId: true, updatedAt: true },
          orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
          ...window,
        }),
      (draft) => ({
        id: draft.id,
        title: draft.title || "Untitled skill",
        skill_id: draft.skillId,
        updated_at: draft.updatedAt.toISOString(),
      }),
    );
    const items = [];
    for (const draft of page.items) {
      const origins = await originsOf(db, { kind: "draft", id: draft.id });
      items.push({ ...draft, ...(await protectionOf(ctx, origins)) });
    }
    return { ...page, items, total: await db.draft.count({ where: open }) };
  },
});

export type DraftSummary = ResultOf<typeof listDrafts>["items"][number];
