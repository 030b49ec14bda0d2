import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { importChat } from "@/lib/features/chat/chats/import-chat";
import { startChat } from "@/lib/features/chat/messages/start-chat";
import { getUnsent, saveUnsent } from "@/lib/features/chat/messages/unsent";
import { database } from "@/lib/server/database";
import { gate } from "@/test/support/scripted-model";
import { actionsOn, admin, callerOf } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson();

async function newChat() {
  const chat = await chatOf(me);
  return {
    ...chat,
    retry: (input = {}) => me.post(`/chats/${chat.id}/retry`, input),
    takeBack: () => me.post(`/chats/${chat.id}/take-back`),
    setTier: (tier: number | null) =>
      me.must("PATCH", `/chats/${chat.id}`, { minimum_inference_tier: tier }),
    texts: async () => (await chat.messages()).map(({ content }: { content: string }) => content),
    canTakeBack: async () => (await me.must("GET", `/chats/${chat.id}`)).can_take_back,
    versions: async () => (await me.must("GET", `/chats/${chat.id}`)).answer_versions,
  };
}

const lastSent = () => model.requests.at(-1)!.body.messages.map(({ content }) => content);

describe("a retry that comes to nothing leaves the earlier answer", () => {
  test("when it fails or is refused, again and again", async () => {
    const chat = await newChat();
    model.reply("Good");
    await chat.say("Hi");
    model.always({ status: 401 });
    for (const tier of [null, null, 1]) {
      await chat.setTier(tier);
      await chat.retry();
      expect(await chat.texts()).toEqual(["Hi", "Good", ""]);
    }
    expect(lastSent()).toEqual(["Hi"]);
    expect((await chat.takeBack()).body.code).toBe("already_sent");
  });

  test("when that answer was cut off", async () => {
    const chat = await newChat();
    model.reply({ steps: ["Most of it"], finishReason: "length" });
    await chat.say("Hi");
    model.reply({ status: 401 });
    await chat.retry();
    expect(await chat.texts()).toEqual(["Hi", "Most of it", ""]);
    await chat.setTier(1);
    await chat.retry();
    expect((await chat.takeBack()).body.code).toBe("already_sent");
  });

  test("and the next question goes on from that alone", async () => {
    const chat = await newChat();
    model.reply("Good");
    await chat.say("Hi");
    model.reply({ steps: ["Half"], finishReason: "length" });
    await chat.retry();
    model.reply("Later");
    await chat.say("Go on");
    expect(lastSent()).toEqual(["Hi", "Good", "Go on"]);
    expect(await chat.versions()).toMatchObject([[{ shown: true }, { shown: false }]]);
  });

  test("after a later message was taken back", async () => {
    const chat = await newChat();
    model.reply("Good");
    await chat.say("Hi");
    await chat.say("Too long ".repeat(150_000));
    expect(await chat.canTakeBack()).toBe(true);
    expect((await chat.takeBack()).status).toBe(200);
    expect(await chat.canTakeBack()).toBe(false);
    model.always({ status: 401 });
    await chat.retry();
    expect(await chat.texts()).toEqual(["Hi", "Good", ""]);
  });

  test("when its process dies", async () => {
    const chat = await newChat();
    model.reply("Good");
    const { id } = (await chat.say("Hi")).body.message;
    model.reply({ steps: ["Half", gate().passed] });
    const retrying = chat.retry();
    await expect.poll(chat.texts, { timeout: 10_000 }).toEqual(["Hi", "Good", "Half"]);
    expect((await me.post(`/messages/${id}/show`)).body.code).toBe("answer_in_progress");

    const unfinished = { id: (await chat.messages())[2].id };
    await me.must("POST", `/messages/${unfinished.id}/stop`);
    await retrying;
    const abandoned = { status: "streaming", updatedAt: new Date(0) } as const;
    await database().message.update({ where: unfinished, data: abandoned });
    expect(await chat.texts()).toEqual(["Hi", "Good", "Half"]);
    await me.must("POST", `/messages/${id}/show`);
    await me.must("POST", `/messages/${unfinished.id}/show`);
    expect((await chat.messages())[1]).toMatchObject({ content: "Half", status: "failed" });
  });
});

test("an answer that a retry replaced can be shown again, with what was decided", async () => {
  const skill = await me.newSkill({ frontmatter_extra: { output_format: "issues_list" } });
  const issue = { id: "1", severity: "Minor", description: "", recommendation: "" };
  const listing = (title: string) => JSON.stringify([{ ...issue, title, source_citation: null }]);
  const chat = await newChat();
  model.reply(listing("Rent"));
  const first = (await chat.say("Hi", { attached_skills: [{ id: skill.id }] })).body.message;
  const decision = { issue_id: "1", status: "resolved" };
  await me.must("PUT", `/messages/${first.id}/issue-status`, decision);
  model.reply(listing("Term"));
  const second = (await chat.retry({ last_message_id: first.id })).body.message;
  expect((await chat.retry({ last_message_id: first.id })).body.code).toBe("chat_moved_on");
  model.always("Later");
  await chat.say("Go on");
  expect(await chat.versions()).toEqual([
    [
      { id: first.id, shown: false, decided: true },
      { id: second.id, shown: true, decided: false },
    ],
  ]);

  await me.must("POST", `/messages/${first.id}/show`);
  expect((await chat.messages())[1].issues).toMatchObject([{ title: "Rent", status: "resolved" }]);
  await chat.say("And then?");
  expect(lastSent()).toEqual(["Hi", listing("Rent"), "Go on", "Later", "And then?"]);
});

test("a pasted answer outlives a retry", async () => {
  const messages = [
    { role: "user", content: "Hi" },
    { role: "assistant", content: "From elsewhere" },
  ] as const;
  const { id } = await importChat(await callerOf(me), { messages: [...messages] });
  model.reply("From here");
  await me.must("POST", `/chats/${id}/retry`);
  const [[pasted]] = (await me.must("GET", `/chats/${id}`)).answer_versions;
  await me.must("POST", `/messages/${pasted.id}/show`);
  expect((await me.must("GET", `/chats/${id}`)).messages).toMatchObject(messages);
});

test("a message that reached a provider cannot be taken back after a refused retry", async () => {
  const chat = await newChat();
  model.always({ status: 401 });
  await chat.say("Hi");
  await chat.setTier(1);
  await chat.retry();
  expect(await chat.messages()).toMatchObject([
    { role: "user" },
    { status: "failed", model: null },
  ]);
  expect(await chat.canTakeBack()).toBe(false);
  expect((await chat.takeBack()).body.code).toBe("already_sent");
});

test("an answer to a question that was taken back is no version of the one before", async () => {
  const chat = await newChat();
  model.always("Good");
  const first = (await chat.say("Hi")).body.message;
  const orphan = (await chat.say("Go on")).body.message;
  // Stored data can hold this: an earlier version let an answered question be taken back.
  await database().message.updateMany({
    where: { chatId: chat.id, position: { gt: 2 } },
    data: { superseded: true },
  });
  expect(await chat.versions()).toEqual([]);
  expect((await me.post(`/messages/${orphan.id}/show`)).body.code).toBe("question_taken_back");

  const second = (await chat.retry()).body.message;
  const third = (await chat.retry()).body.message;
  expect(await chat.versions()).toMatchObject([[first, second, third].map(({ id }) => ({ id }))]);
});

test("deleting a document that was taken back leaves its chat", async () => {
  const chat = await newChat();
  model.reply("Good");
  await chat.say("Hi");
  const file = await me.attach("never-sent.txt", "Private.");
  await chat.setTier(1);
  await chat.say("Read it", { file_ids: [file.id] });
  await chat.takeBack();

  expect((await me.must("GET", "/files?q=never-sent")).items).toMatchObject([{ chats: [] }]);
  await me.must("DELETE", `/files/${file.id}?with_chats=true`);
  expect((await me.get(`/files/${file.id}`)).status).toBe(404);
  expect(await chat.texts()).toEqual(["Hi", "Good"]);
});

describe("sending again", () => {
  test("repeats nothing, even at the same moment, unless the message has changed", async () => {
    const chat = await newChat();
    const once = { unsent_id: randomUUID() };
    model.always("Done");
    const [first, second] = await Promise.all([chat.say("Hi", once), chat.say("Hi", once)]);
    expect(second.body.message).toEqual(first.body.message);
    expect(await actionsOn(chat.id)).toEqual(["chat.created", "chat.message_sent"]);

    await chat.say("Hi there", once);
    expect(await chat.texts()).toEqual(["Hi", "Done", "Hi there", "Done"]);
    expect(model.requests).toHaveLength(2);
  });

  test("starts one chat, and a refusal starts none", async () => {
    const person = await admin.newPerson();
    const caller = await callerOf(person);
    // The tier keeps the model out of it.
    const message = { content: "Hi", unsent_id: randomUUID(), minimum_inference_tier: 1 };
    await expect(startChat(caller, { ...message, model: "gone" })).rejects.toThrow("No model");
    const [first, second] = await Promise.all([1, 2].map(() => startChat(caller, message)));
    expect(second).toEqual(first);
    expect((await person.must("GET", "/chats")).items).toHaveLength(1);

    const others = await startChat(await callerOf(me), message);
    expect(others.question.chat_id).not.toBe(first!.question.chat_id);
  });
});

test("two windows that type in one unsent message each keep their own, with its tier", async () => {
  const caller = await callerOf(me);
  const chat = await newChat();
  const shared = { unsent_id: randomUUID(), chat_id: chat.id };
  const start = await saveUnsent(caller, { ...shared, text: "Is", minimum_inference_tier: 1 });
  const [left, right] = [1, 2].map(() => ({ writer: randomUUID(), seen_at: start!.saved_at }));

  await saveUnsent(caller, { ...shared, ...left, text: "Is it" });
  await saveUnsent(caller, { ...shared, ...left, text: "Is it fair?" });
  await saveUnsent(caller, { ...shared, ...right, text: "" });
  const apart = await saveUnsent(caller, { ...shared, ...right, text: "Is it legal?" });
  expect(apart).toMatchObject({ id: right!.writer, minimum_inference_tier: 1 });
  await chat.say("Is", { unsent_id: shared.unsent_id, ...right });
  expect(await getUnsent(caller, shared)).toMatchObject({ text: "Is it fair?" });
});
