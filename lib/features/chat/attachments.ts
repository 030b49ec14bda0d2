import { listAlwaysApplied } from "@/lib/features/runtime/catalogue";
import { refuseIfArchived, type VisibleSkill } from "@/lib/features/skills/guarded-skill";
import { findSkillByName, resolveSkill } from "@/lib/features/skills/resolve-skill";
import type { Context } from "@/lib/operation/define";
import type { AttachedBy, Prisma } from "@/lib/platform/database";
import { invalid } from "@/lib/platform/errors";
import { MAX_SKILLS_PER_MESSAGE } from "@/lib/prompt/assemble";
import type { InputValues } from "@/lib/prompt/inputs";
import { splitSlashCommand } from "@/lib/prompt/slash";

export interface RequestedSkill {
  ref: string;
  inputs: InputValues;
  attachedBy: AttachedBy;
}

export interface Attachment extends Omit<RequestedSkill, "ref"> {
  skill: VisibleSkill;
}

/** Adds the skill that the message's leading `/name` means, if it means one. */
export async function withSlashCommand(
  ctx: Context,
  message: string,
  picked: RequestedSkill[],
): Promise<RequestedSkill[]> {
  const command = splitSlashCommand(message);
  const named = command && (await findSkillByName(ctx, command.name, "slash"));
  return named ? [...picked, { ref: named.id, inputs: {}, attachedBy: "slash" }] : picked;
}

/**
 * The turn's skills: those that always apply, then those asked for, each of which the actor may
 * use at this moment. One named twice counts once. Naming one that always applies gives it inputs.
 */
export async function authorizeAttachments(
  ctx: Context,
  requested: RequestedSkill[],
): Promise<Attachment[]> {
  const attachments = new Map<string, Attachment>();
  for (const skill of await listAlwaysApplied(ctx)) {
    attachments.set(skill.id, { skill, attachedBy: "always", inputs: {} });
  }

  for (const { ref, inputs, attachedBy } of requested) {
    const skill = refuseIfArchived(await resolveSkill(ctx, ref));
    const earlier = attachments.get(skill.id);
    if (!skill.userInvocable && earlier?.attachedBy !== "always") {
      const detail = `${skill.title} is set so that people cannot attach it to a message.`;
      throw invalid("attached_skills", detail, "skill_not_invocable");
    }
    attachments.set(skill.id, {
      skill,
      attachedBy: attachedBy === "picked" ? (earlier?.attachedBy ?? attachedBy) : attachedBy,
      inputs: { ...earlier?.inputs, ...inputs },
    });
  }

  if (attachments.size > MAX_SKILLS_PER_MESSAGE) {
    throw invalid(
      "attached_skills",
      `A message can use at most ${MAX_SKILLS_PER_MESSAGE} skills, counting those that always apply. Remove some, or switch some off.`,
    );
  }
  return [...attachments.values()];
}

/** Pins a skill to the revision that is published now. */
export function pinned(
  { skill, attachedBy, inputs }: Attachment,
  position: number,
): Prisma.MessageSkillCreateManyMessageInput {
  return {
    position,
    revisionId: skill.publishedRevisionId,
    slug: skill.slug,
    title: skill.title,
    attachedBy,
    inputs,
  };
}
