import { z } from "zod";
import { findVisibleSkill } from "@/lib/features/skills/guarded-skill";
import { defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { joinRounds } from "@/lib/output-formats/join-rounds";
import { answerVersions } from "./attempts";
import { presentMessage, WITH_ATTACHMENTS } from "./message";
import { findOwnChat, presentOpenChat } from "./own-chat";

export const getChat = defineQuery({
  input: z.object({ chat_id: id }),
  authorize: (ctx, { chat_id }) => findOwnChat(ctx, chat_id),
  async run(ctx, _input, chat) {
    const messages = await ctx.db.message.findMany({
      where: { chatId: chat.id, superseded: false },
      orderBy: { position: "asc" },
      include: WITH_ATTACHMENTS,
    });
    const used = messages.flatMap(({ skills }) => skills.map(({ revision }) => revision.skillId));
    const skills = await Promise.all([...new Set(used)].map((one) => findVisibleSkill(ctx, one)));
    return {
      ...(await presentOpenChat(ctx.db, chat)),
      editable_skill_ids: skills.flatMap((skill) =>
        skill?.can.edit && !skill.archivedAt ? skill.id : [],
      ),
      messages: joinRounds(messages.map(presentMessage)),
      answer_versions: await answerVersions(ctx.db, chat.id),
    };
  },
});
