import { z } from "zod";
import { withNamesOf } from "@/lib/core/merge";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { withAcceptedChanges } from "@/lib/features/library/forks/accepted-changes";
import { requireUpstream, type Upstream } from "@/lib/features/library/forks/upstream";
import { compare, comparison } from "@/lib/features/library/history/comparison";
import { folderOf } from "@/lib/features/library/protection/material";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import {
  loadRevision,
  refuseIfStale,
  type RevisionWithFiles,
} from "@/lib/features/library/skills/revisions";
import {
  type Context,
  defineCommand,
  defineQuery,
  id,
  revisionNote,
  revisionNumber,
  uuid,
} from "@/lib/server/operation";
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

export const previewForkSuggestion = defineQuery({
  summary: "Show exactly what the owner of a fork's source would be offered",
  input: z.object({ skill_id: id }),
  output: comparison,
  authorize: offerOf,
  run: async ({ db }, { skill_id }, { upstream, content }) =>
    compare(db, await withAcceptedChanges(db, skill_id, upstream.base), content),
});

export const suggestFromFork = defineCommand({
  summary: "Offer all of a fork's changes to its source, in place of its open suggestion",
  route: "POST /user-skills/{skill_id}/upstream/suggest",
  status: 201,
  once: true,
  input: z.strictObject({
    skill_id: id,
    note: revisionNote,
    base_revision: revisionNumber.optional(),
    ...answerInput,
  }),
  output: z.object({ id: uuid }),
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
