import { z } from "zod";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { acceptedProposal, proposalInput } from "@/lib/features/library/drafts/accepted-proposal";
import { contentInput, editedSource } from "@/lib/features/library/editing/content-input";
import { resolveSkill, skillRef } from "@/lib/features/library/skills/resolve-skill";
import { findRevision } from "@/lib/features/library/skills/revisions";
import { defineCommand, revisionNote, revisionNumber, uuid } from "@/lib/server/operation";
import { addSuggestion } from "./suggestion";

export const suggestChange = defineCommand({
  summary: "Suggest a change to a skill that you can see, in the same fields as a save",
  route: "POST /skills/{ref}/suggestions",
  status: 201,
  input: z.strictObject({
    ref: skillRef,
    ...contentInput,
    ...proposalInput,
    note: revisionNote,
    base_revision: revisionNumber.optional(),
    ...answerInput,
  }),
  output: z.object({ id: uuid }),
  authorize: (ctx, { ref }) => resolveSkill(ctx, ref),
  async run(ctx, input, skill) {
    const base = await findRevision(ctx.db, skill, input.base_revision);
    const content = { source: editedSource(base.source, input), files: input.files ?? base.files };
    const from = await acceptedProposal(ctx, input);
    const change = { ...content, from, note: input.note, answer: input };
    return addSuggestion(ctx, { skill, base }, change);
  },
});
