import { z } from "zod";
import type { AuditAction, AuditDetails, NewAuditEvent } from "@/lib/audit/event";
import type { Answer } from "@/lib/features/confidentiality/answer";
import { clearSuggestion } from "@/lib/features/confidentiality/clear-suggestion";
import { type Incoming, keepTier } from "@/lib/features/protection/keep-tier";
import { recordOrigins } from "@/lib/features/protection/origins";
import { checkContent, digestOf, type SkillContent } from "@/lib/features/skills/content";
import { storeBlobs } from "@/lib/features/skills/files";
import {
  findVisibleSkill,
  lockSkill,
  type VisibleSkill,
} from "@/lib/features/skills/guarded-skill";
import type { RevisionWithFiles } from "@/lib/features/skills/revisions";
import { skillEvent } from "@/lib/features/skills/skill-event";
import type { Context, Outcome } from "@/lib/operation/define";
import type { Suggestion } from "@/lib/platform/database";
import { conflict, forbidden, invalid, notFound } from "@/lib/platform/errors";

const manifest = z.array(z.object({ path: z.string(), sha256: z.string(), size: z.int() }));

export interface VisibleSuggestion extends Suggestion {
  skill: VisibleSkill;
}

/** For the skill's owner, and for its own author while they can still see the skill. */
export async function findSuggestion(ctx: Context, id: string): Promise<VisibleSuggestion> {
  const suggestion = await ctx.db.suggestion.findUnique({ where: { id } });
  const skill = suggestion && (await findVisibleSkill(ctx, suggestion.skillId));
  if (!skill || !(skill.can.manage || suggestion.authorId === ctx.actor.id)) {
    throw notFound("suggestion");
  }
  return { ...suggestion, skill };
}

export async function lockSuggestion(ctx: Context, id: string): Promise<VisibleSuggestion> {
  await lockSkill(ctx.db, (await findSuggestion(ctx, id)).skillId);
  return findSuggestion(ctx, id);
}

export function proposedContent({ source, files }: Suggestion): SkillContent {
  return { source, files: manifest.parse(files) };
}

interface NewSuggestion extends SkillContent, Incoming {
  note?: string;
  forkId?: string;
  /** What the caller said about any confidentiality findings. */
  answer: Answer;
}

/** What suggesting from a draft, from a fork and through the API have in common. */
export async function addSuggestion(
  ctx: Context,
  { skill, base }: { skill: VisibleSkill; base: RevisionWithFiles },
  { forkId, from, answer, ...content }: NewSuggestion,
): Promise<Outcome<{ id: string }>> {
  const { db, actor } = ctx;
  if (skill.library !== null) throw forbidden("A library’s skill has no owner here to ask.");
  const kept = await keepTier(db, content.source, { from });
  const offered = { ...content, source: kept.source };
  checkContent(offered);
  if (digestOf(content) === base.digest) {
    throw invalid("source", "This changes nothing, so there is nothing to suggest.", "no_change");
  }
  if (skill.archivedAt) throw conflict("skill_archived", "This skill is archived.");

  const suggested = { offered, sources: kept.sources, forkId };
  const { cleared, events } = await clearSuggestion(ctx, { skill, base }, suggested, answer);
  const { source, files, digest } = checkContent(cleared);
  await storeBlobs(db, files);
  const { id } = await db.suggestion.create({
    data: {
      skillId: skill.id,
      baseRevisionId: base.id,
      authorId: actor.id,
      forkId,
      note: cleared.note ?? "",
      source,
      files: manifest.parse(files),
    },
  });
  await recordOrigins(db, { kind: "suggestion", id }, kept.sources);
  const created = suggestionEvent("suggestion.created", { id, skill }, { digest });
  return { result: { id }, events: [...events, created] };
}

export function suggestionEvent(
  action: AuditAction,
  { id, skill }: Pick<VisibleSuggestion, "id" | "skill">,
  more?: AuditDetails,
): NewAuditEvent {
  return skillEvent(action, skill, { suggestion_id: id, ...more });
}
