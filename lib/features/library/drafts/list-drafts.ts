import { z } from "zod";
import { originsOf } from "@/lib/features/library/protection/origins";
import { protection, protectionOf } from "@/lib/features/library/protection/protection";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import {
  defineQuery,
  paged,
  pageInput,
  pageOf,
  searchText,
  timestamp,
  uuid,
} from "@/lib/server/operation";
import { OPEN_DRAFT } from "./draft";

const draftSummary = protection.extend({
  id: uuid,
  title: z.string(),
  skill_id: uuid.nullable(),
  updated_at: timestamp,
});

export type DraftSummary = z.output<typeof draftSummary>;

export const listDrafts = defineQuery({
  summary: "List your open drafts, latest first",
  input: z.object({ q: searchText, ...pageInput }),
  output: pageOf(draftSummary).extend({ total: z.int() }),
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
