import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { RuleSourceKind } from "@/lib/server/generated/enums";
import { defineQuery, paged, pageInput, pageOf, timestamp } from "@/lib/server/operation";
import { draftingStatus } from "./drafting";

const draftingSummary = draftingStatus.extend({
  file_names: z.array(z.string()),
  created_at: timestamp,
});

export type DraftingSummary = z.output<typeof draftingSummary>;

export const listRuleDraftings = defineQuery({
  summary: "List your draftings of rules, newest first",
  route: "GET /playbooks/draftings",
  input: z.object({ kind: z.enum(RuleSourceKind).optional(), ...pageInput }),
  output: pageOf(draftingSummary),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.ruleDrafting.findMany({
          ...window,
          where: { userId: actor.id, kind: input.kind },
          include: {
            sources: {
              select: { document: { select: { name: true } } },
              orderBy: { number: "asc" },
            },
          },
          orderBy: { id: "desc" },
        }),
      ({ id, status, sources, createdAt }) => ({
        id,
        status,
        file_names: sources.map(({ document }) => document.name),
        created_at: createdAt.toISOString(),
      }),
    ),
});
