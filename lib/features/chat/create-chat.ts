import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { defineCommand } from "@/lib/operation/define";
import { tier } from "@/lib/operation/inputs";
import { chatEvent, presentChat } from "./own-chat";

/** A chat without a title takes one from its first message. */
export const createChat = defineCommand({
  input: z.strictObject({
    title: z.string().trim().max(200).nullish(),
    minimum_inference_tier: tier.nullish(),
  }),
  authorize: anyoneSignedIn,
  async run({ db, actor }, { title, minimum_inference_tier: ownFloor }) {
    const chat = await db.chat.create({ data: { userId: actor.id, title: title ?? "", ownFloor } });
    return { result: presentChat(chat), events: [chatEvent("chat.created", chat.id)] };
  },
});
