import { z } from "zod";
import { joinRounds } from "@/lib/core/output-formats/join-rounds";
import { findOwnChat, presentOpenChat } from "@/lib/features/chat/chats/own-chat";
import { findVisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { defineQuery } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { answerVersions } from "./attempts";
import { presentMessage, WITH_ATTACHMENTS } from "./message";

export const getChat = defineQuery({
  route: "GET /chats/{chat_id}",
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
