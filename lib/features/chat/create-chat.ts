import { z } from "zod";
import { lockOwnMatter, moveChat } from "@/lib/features/matters/matter";
import { defineCommand } from "@/lib/operation/define";
import { id, tier } from "@/lib/operation/inputs";
import { chatEvent, presentChat } from "./own-chat";

/** A chat without a title takes one from its first message. */
export const createChat = defineCommand({
  input: z.strictObject({
    title: z.string().trim().max(200).nullish(),
    minimum_inference_tier: tier.nullish(),
    matter_id: id.nullish(),
  }),
  authorize: (ctx, { matter_id }) => (matter_id ? lockOwnMatter(ctx, matter_id) : null),
  async run(ctx, { title, minimum_inference_tier: ownFloor }, matter) {
    const created = await ctx.db.chat.create({
      data: { userId: ctx.actor.id, title: title ?? "", ownFloor },
    });
    const chat = await moveChat(ctx, created, matter);
    return { result: presentChat(chat), events: [chatEvent("chat.created", chat.id)] };
  },
});
