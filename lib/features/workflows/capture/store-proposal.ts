import { randomUUID } from "node:crypto";
import { parseSkill, setField, withFloor } from "@/lib/core/skill-file";
import {
  DRAFT_CREATED,
  draftEvent,
  type DraftFile,
  draftTitle,
  MODEL_WRITER,
} from "@/lib/features/library/drafts/draft";
import { currentFloor } from "@/lib/features/library/protection/floors";
import type { Sourced } from "@/lib/features/library/protection/material";
import { recordOrigins, sourcesOf } from "@/lib/features/library/protection/origins";
import { freeSlug } from "@/lib/features/library/skills/taken-names";
import type { Context, Outcome } from "@/lib/server/operation";
import type { Proposal } from "./proposal";

/** What a model drafted it from. */
interface Provenance extends Sourced {
  note: string;
  sourceMessageId?: string | null;
  sourceFileId?: string | null;
  ruleDraftingId?: string;
}

/** Keeps it as a draft, which is no skill until its author saves it. */
export async function storeProposal(
  ctx: Context,
  proposal: Proposal,
  { from, ...provenance }: Provenance,
): Promise<Outcome<{ draft_id: string; source: string; target_skill_id: string | null }>> {
  const { target } = proposal;
  const sources = await sourcesOf(ctx.db, from);
  const source = await settleSettings(ctx, proposal, (await currentFloor(ctx.db, from))?.tier);
  const held = proposal.files.map((file) => ({
    ...file,
    key: file.bytes ? randomUUID() : file.sha256,
  }));
  const contents = held.flatMap(({ key, bytes }) =>
    bytes ? { key, bytes: Buffer.from(bytes) } : [],
  );

  const draft = await ctx.db.draft.create({
    data: {
      id: randomUUID(),
      userId: ctx.actor.id,
      skillId: target?.skill.id,
      baseRevision: target?.head.number,
      ...provenance,
      title: draftTitle(source),
      source,
      files: held.map(({ path, key, size }): DraftFile => ({ path, key, size })),
      version: 1,
      writer: MODEL_WRITER,
      contents: { createMany: { data: contents } },
    },
  });
  await recordOrigins(ctx.db, { kind: "draft", id: draft.id }, sources);
  return {
    result: { draft_id: draft.id, source, target_skill_id: draft.skillId },
    events: [draftEvent(DRAFT_CREATED, draft)],
  };
}

/** What the model does not get to decide: the name, and any loosening of a tier. */
async function settleSettings(ctx: Context, proposal: Proposal, tier?: number): Promise<string> {
  const { problem, fields } = parseSkill(proposal.source);
  if (problem) return proposal.source;
  const existing = proposal.target && parseSkill(proposal.target.head.source).fields;
  const owner = { ownerUserId: ctx.actor.id, ownerTeamId: null };
  const name = existing?.name ?? (await freeSlug(ctx.db, owner, fields.name));
  const keptTier = existing?.minimumInferenceTier;
  return withFloor(withFloor(setField(proposal.source, "name", name), keptTier), tier);
}
