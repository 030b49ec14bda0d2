import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import type { InputValues } from "@/lib/core/prompt/inputs";
import { splitSlashCommand } from "@/lib/core/prompt/slash";
import { parseSkill } from "@/lib/core/skill-file";
import { skillInput } from "@/lib/core/skill-file/types";
import type { CaseDraft } from "@/lib/core/test-cases/case-draft";
import { caseFromAnswer } from "@/lib/core/test-cases/suggest-case";
import { loadHistory } from "@/lib/features/chat/messages/history";
import { floorInForce } from "@/lib/features/library/protection/chat-floor";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { findSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { isApproved } from "@/lib/features/library/skills/publication";
import { findRevision } from "@/lib/features/library/skills/revisions";
import { defineQuery, id } from "@/lib/server/operation";

export const draftCaseFromAnswer = defineQuery({
  summary: "Draft a test case from the question and documents behind an answer, saving nothing",
  input: z.object({ skill_id: id, message_id: id }),
  output: z.object({
    draft: z.custom<CaseDraft>(),
    inputs: z.array(skillInput),
    approved: z.boolean(),
  }),
  async authorize(ctx, { skill_id, message_id }) {
    const answer = await requireOwnAnswer(ctx, message_id);
    return { answer, skill: refuseIfArchived(await findSkillFor(ctx, skill_id, "edit")) };
  },
  async run({ db }, _input, { answer, skill }) {
    const { fields } = parseSkill((await findRevision(db, skill)).source);
    const extent = { before: answer.position, endingWith: answer.id };
    const { turns, notices } = await loadHistory(db, answer.chatId, extent);
    if (notices.length > 0) {
      const detail =
        "A document in this chat no longer reads as it did. Ask again in a new chat, and make the case from that answer.";
      throw conflict("document_changed", detail);
    }
    const question = turns.findLast(({ role }) => role === "user")?.content ?? "";
    const used = await db.messageSkill.findFirst({
      where: { messageId: answer.id, revision: { skillId: skill.id } },
    });
    const documents = new Map(turns.flatMap((turn) => turn.documents).map((one) => [one.id, one]));
    const draft: CaseDraft = {
      ...caseFromAnswer(fields, answer.content),
      prompt: (used?.attachedBy === "slash" ? splitSlashCommand(question)?.rest : null) ?? question,
      inputs: (used?.inputs ?? {}) as InputValues,
      minimum_inference_tier: (await floorInForce(db, answer.chatId))?.tier ?? null,
      documents: [...documents.values()].map(({ id, name, text }) => ({ key: id, name, text })),
    };
    return { draft, inputs: fields.inputs, approved: await isApproved(db, skill.headRevisionId) };
  },
});
