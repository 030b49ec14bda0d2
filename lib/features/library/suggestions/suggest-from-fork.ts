import { z } from "zod";
import { withNamesOf } from "@/lib/core/merge";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { withAcceptedChanges } from "@/lib/features/library/forks/accepted-changes";
import { requireUpstream, type Upstream } from "@/lib/features/library/forks/upstream";
import { compare } from "@/lib/features/library/history/comparison";
import { folderOf } from "@/lib/features/library/protection/material";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { refuseIfStale } from "@/lib/features/library/skills/revisions";
import { loadRevision, type RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import { type Context, defineCommand, defineQuery } from "@/lib/server/operation/define";
import { id, revisionNote, revisionNumber } from "@/lib/server/operation/inputs";
import { addSuggestion } from "./suggestion";

interface Offer {
  upstream: Upstream;
  head: RevisionWithFiles;
  content: SkillContent;
}

/** It shows the fork's text to someone else, so it is for the fork's owner. */
async function offerOf(ctx: Context, { skill_id }: { skill_id: string }): Promise<Offer> {
  const fork = await findSkillFor(ctx, skill_id, "manage");
  const upstream = await requireUpstream(ctx, fork);
  const head = await loadRevision(ctx.db, fork.headRevisionId);
  const source = withNamesOf(upstream.base.source, head.source);
  return { upstream, head, content: { source, files: head.files } };
}

/** Exactly what the source's owner would be shown. */
export const previewForkSuggestion = defineQuery({
  input: z.object({ skill_id: id }),
  authorize: offerOf,
  run: async ({ db }, { skill_id }, { upstream, content }) =>
    compare(db, await withAcceptedChanges(db, skill_id, upstream.base), content),
});

/** Offers all of a fork's own changes to its source. */
export const suggestFromFork = defineCommand({
  route: "POST /user-skills/{skill_id}/upstream/suggest",
  status: 201,
  once: true,
  input: z.strictObject({
    skill_id: id,
    note: revisionNote,
    base_revision: revisionNumber.optional(),
    ...answerInput,
  }),
  authorize: offerOf,
  run(ctx, { note, base_revision, ...answer }, { upstream, head, content }) {
    refuseIfStale(head, base_revision);
    return addSuggestion(ctx, upstream, {
      ...content,
      from: folderOf(head),
      note,
      forkId: head.skillId,
      answer,
    });
  },
});
