import { z } from "zod";
import { parseSkill, type SkillInput } from "@/lib/core/skill-file";
import { findVisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import type { AttachedBy } from "@/lib/server/database";
import { defineQuery } from "@/lib/server/operation/define";
import { id, searchText } from "@/lib/server/operation/inputs";
import { authorizeAttachments, type RequestedSkill, withSlashCommand } from "./attachments";

export interface SkillForm {
  id: string;
  title: string;
  attached_by: AttachedBy;
  inputs: SkillInput[];
  argument_hint: string;
  minimum_inference_tier: number | null;
}

/** The skills that a message would use and what each asks for, to be filled in before sending.
 * One that can no longer be used is left out. */
export const listSkillForms = defineQuery({
  input: z.object({ skill_ids: z.array(id).max(100), message_start: searchText }),
  async authorize(ctx, { skill_ids, message_start }) {
    const picked: RequestedSkill[] = [];
    for (const ref of skill_ids) {
      const skill = await findVisibleSkill(ctx, ref);
      if (skill?.userInvocable && !skill.archivedAt)
        picked.push({ ref, inputs: {}, attachedBy: "picked" });
    }
    return authorizeAttachments(ctx, await withSlashCommand(ctx, message_start, picked));
  },
  run: (_ctx, _input, attachments): SkillForm[] =>
    attachments.map(({ skill, revision, attachedBy }) => {
      const { fields } = parseSkill(revision.source);
      return {
        id: skill.id,
        title: skill.title,
        attached_by: attachedBy,
        inputs: fields.inputs,
        argument_hint: fields.argumentHint,
        minimum_inference_tier: skill.tierFloor,
      };
    }),
});
