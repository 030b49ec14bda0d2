import { randomUUID } from "node:crypto";
import { followAnswer } from "@/lib/features/chat/messages/follow-answer";
import { callerOf } from "@/test/operations/deployment";
import { emailWith } from "@/test/support/email";
import { zipOf } from "@/test/support/zip";
import { sentenceWith, strictest } from "../ledger";
import type { Move } from "../turn";

export const chatMoves: Record<string, Move> = {
  "opens a matter": (turn) => turn.newMatter(),

  "starts a chat": async (turn) =>
    turn.choices.variant
      ? turn.newChat(null, turn.choices.tier)
      : turn.newChat(await turn.matter()),

  async "brings in a conversation"(turn) {
    const { tier: own } = turn.choices;
    const marker = turn.world.ledger.mark(turn.me.name, own);
    const messages = [
      { role: "user", content: sentenceWith(marker.word) },
      { role: "assistant", content: "Very well." },
    ];
    const { id } = await turn.run("importChat", { messages, minimum_inference_tier: own });
    turn.keepChat({ id, matter: null, own, brought: null, messages: [marker], documents: [] });
  },

  "sends a new document": async (turn) =>
    turn.say(await turn.chat(), { model: turn.choices.model }, await turn.upload()),

  async "reuses a document in another chat"(turn) {
    const document = await turn.document();
    const chat = await turn.newChat(turn.choices.variant ? await turn.newMatter() : null);
    await turn.say(chat, { model: turn.choices.model }, document);
  },

  async "attaches a document and does not send it"(turn) {
    if (turn.choices.variant) {
      const matter = await turn.matter();
      return turn.fileUnder(matter, await turn.upload({ matter_id: matter.id }));
    }
    const chat = await turn.chat();
    turn.bringUnder(chat, await turn.upload({ chat_id: chat.id }));
  },

  async "attaches a zip or an email, and uses what was in it"(turn) {
    const { variant, model } = turn.choices;
    const chat = await turn.chat();
    const marker = turn.world.ledger.mark(turn.me.name, null);
    const inside = { "contract.txt": sentenceWith(marker.word) };
    const file = variant ? { "a.zip": await zipOf(inside) } : { "a.eml": emailWith(inside) };
    const sent = await turn.run(variant ? "uploadZip" : "uploadDocument", {
      file,
      chat_id: chat.id,
    });
    const added = variant ? sent : await turn.run("addAttachments", { file_id: sent.id });
    const document = { id: added.document.id, marker, matter: null };
    turn.me.documents.push(document);
    turn.world.remember("file_id", document.id);
    turn.bringUnder(chat, document);
    await turn.say(await turn.newChat(null), { model }, document);
  },

  async "uses a skill"(turn) {
    const { model, variant } = turn.choices;
    const chat = await (variant ? turn.newChat(null) : turn.chat());
    await turn.say(chat, { model, attached_skills: [{ id: turn.skill() }] });
  },

  async "has the model load a skill"(turn) {
    const skill = await turn.run("getSkillContents", { ref: turn.skill() });
    await turn.say(
      await turn.newChat(null),
      { model: turn.choices.model },
      undefined,
      `Load ${skill?.name}.`,
    );
  },

  async "keeps notes, with judges"(turn) {
    const { model, variant, tier } = turn.choices;
    const chat = await (variant ? turn.newChat(null, tier) : turn.chat());
    await turn.say(
      chat,
      { model, attached_skills: [{ id: turn.me.skills[0] }] },
      await turn.upload(),
    );
  },

  async retries(turn) {
    const chat = await turn.chat();
    const earlier = chat.answer;
    turn.keepAnswer(
      chat,
      await turn.run("retryAnswer", { chat_id: chat.id, model: turn.choices.model }),
    );
    if (earlier) await turn.run("showAnswer", { message_id: earlier.id });
  },

  async "starts a chat with its first message"(turn) {
    const { tier: own, model, variant } = turn.choices;
    const matter = variant ? await turn.matter() : null;
    const brought = matter?.tier ?? null;
    const marker = turn.world.ledger.mark(turn.me.name, strictest(own, brought));
    const started = await turn.run("startChat", {
      content: sentenceWith(marker.word),
      matter_id: matter?.id,
      minimum_inference_tier: own,
      model,
    });
    if (!started) return;
    const id = started.question.chat_id;
    const chat = turn.keepChat({ id, matter, own, brought, messages: [marker], documents: [] });
    const answer = { message_id: started.answer.id };
    for await (const event of await followAnswer(await callerOf(turn.me.client), answer)) {
      if (event.type === "complete" && !event.message.error) turn.keepAnswer(chat, event);
    }
  },

  async "takes back a refused message"(turn) {
    const chat = await turn.newChat(null, 1);
    await turn.say(chat, { model: "public" }, await turn.upload());
    await turn.run("takeBackMessage", { chat_id: chat.id });
  },

  async "leaves a message unsent, and sends it from a window that has forgotten its tier"(turn) {
    const { tier, model, variant } = turn.choices;
    const matter = variant ? await turn.matter() : null;
    const marker = turn.world.ledger.mark(turn.me.name, strictest(tier, matter?.tier ?? null));
    const document = await turn.upload();
    const message = {
      unsent_id: randomUUID(),
      text: sentenceWith(marker.word),
      file_ids: [document.id],
    };
    if (
      !(await turn.run("saveUnsent", {
        ...message,
        matter_id: matter?.id,
        minimum_inference_tier: tier,
      }))
    )
      return;
    turn.world.ledger.tighten([document.marker], marker.tier);
    if (matter) turn.fileUnder(matter, document);

    await turn.run("saveUnsent", message);
    await turn.world.run(turn.other, "getUnsent", {});
    const { text, id: unsent_id } = await turn.run("getUnsent", {});
    const chat = await turn.newChat(null);
    chat.own = marker.tier;
    chat.messages.push(marker);
    turn.keepAnswer(
      chat,
      await turn.run("sendMessage", { chat_id: chat.id, content: text, unsent_id, model }),
    );
  },

  async "moves a chat"(turn) {
    const [chat, matter] = [
      await turn.chat(),
      turn.choices.variant ? await turn.newMatter() : null,
    ];
    if (!(await turn.run("updateChat", { chat_id: chat.id, matter_id: matter?.id ?? null })))
      return;
    Object.assign(chat, {
      matter,
      moved: true,
      brought: strictest(chat.brought, matter?.tier ?? null),
    });
    turn.tightenChat(chat, matter?.tier ?? null);
    if (matter) chat.documents.forEach((document) => turn.fileUnder(matter, document));
  },

  async "deletes a chat"(turn) {
    const chat = await turn.chat();
    await turn.run("deleteChat", { chat_id: chat.id });
    turn.me.chats = turn.me.chats.filter((other) => other !== chat);
    if (!chat.moved) chat.matter?.markers.push(...chat.messages);
    const { items } = await turn.run("listDocuments", {});
    turn.me.documents = turn.me.documents.filter(({ id }) => JSON.stringify(items).includes(id));
  },

  async "deletes a document"(turn) {
    const document = await turn.document();
    await turn.run("deleteDocument", { file_id: document.id, with_chats: true });
    turn.me.documents = turn.me.documents.filter((other) => other !== document);
    const { items } = await turn.run("listChats", {});
    turn.me.chats = turn.me.chats.filter(({ id }) => JSON.stringify(items).includes(id));
  },

  async "empties a matter and deletes it"(turn) {
    const matter = await turn.matter();
    for (const chat of turn.me.chats.filter((one) => one.matter === matter)) {
      await turn.run("deleteChat", { chat_id: chat.id });
    }
    await turn.run("deleteMatter", { matter_id: matter.id });
    turn.me.chats = turn.me.chats.filter((chat) => chat.matter !== matter);
    turn.me.matters = turn.me.matters.filter((other) => other !== matter);
    const { items } = await turn.run("listDocuments", {});
    turn.me.documents = turn.me.documents.filter(({ id }) => JSON.stringify(items).includes(id));
  },
};
