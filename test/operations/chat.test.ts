import { describe, expect, test, vi } from "vitest";
import { sendMessage } from "@/lib/features/chat/messages/send-message";
import { database } from "@/lib/server/database";
import { skillFields } from "@/test/support/api-client";
import { gate } from "@/test/support/scripted-model";
import { actionsOn, admin, callerOf, eventsOf } from "./deployment";
import { chatOf, model, useAnthropic } from "./scripted-chat";

const me = await admin.newPerson();
const newChat = () => chatOf(me);

describe("what the model is sent", () => {
  test("a slash alias attaches the skill, its reference files and the arguments", async () => {
    await me.newSkill({
      slug: "lease",
      display_name: "Lease Check",
      slash_alias: "/rent",
      body: "Cap it at $1,000.",
      files: ["reference/rules.md", "examples/one.md"].map((path) => ({
        path,
        content: `In ${path}`,
      })),
    });
    model.reply({ steps: ["Rent ", "is fine."] });
    const { body } = await (await newChat()).say("/rent clause 4\n$& more");

    expect(body.message).toMatchObject({
      content: "Rent is fine.",
      applied_skills: ["lease"],
      citations: [],
    });
    expect(model.requests).toMatchObject([
      { path: "/v1/chat/completions", headers: { authorization: "Bearer fictional-key" } },
    ]);
    expect(model.requests[0]!.body.messages).toEqual([
      {
        role: "system",
        content: [
          "# Skill: Lease Check (v1.0.0)",
          "Does a fictional task.",
          "Cap it at $1,000.",
          "ARGUMENTS: clause 4\n$& more",
          "## Reference: reference/rules.md",
          "In reference/rules.md",
        ].join("\n\n"),
      },
      { role: "user", content: "/rent clause 4\n$& more" },
    ]);
    expect((await me.get("/skills/autocomplete")).body.results[0].slug).toBe("lease");
  });

  test("any other slash is text, and the history goes with each turn", async () => {
    const chat = await newChat();
    model.reply("One");
    model.reply("Two");
    expect((await chat.say("/s/ Example Signatory")).body.message.notices).toEqual([]);
    expect((await chat.say("/unknown name")).body.message.notices).toEqual([
      "No skill is named /unknown, so that was sent as ordinary text.",
    ]);
    expect(model.requests[1]!.body.messages).toEqual([
      { role: "user", content: "/s/ Example Signatory" },
      { role: "assistant", content: "One" },
      { role: "user", content: "/unknown name" },
    ]);
  });

  test("Anthropic gets the skill as its system prompt", async () => {
    useAnthropic();
    const { slug } = await me.newSkill();
    model.reply({ steps: ["Hello ", "there"] });

    const { body } = await (await newChat()).say("Hi", { attached_skills: [{ slug }] });
    expect(body.message.content).toBe("Hello there");
    expect(model.requests[0]).toMatchObject({
      path: "/v1/messages",
      headers: { "x-api-key": "fictional-key" },
      body: { system: [{ text: expect.stringContaining("Follow the fictional playbook.") }] },
    });
  });

  test("a tier floor sends nothing, on later turns too, and keeps the messages", async () => {
    const { id } = await me.newSkill({
      display_name: "Board Papers",
      frontmatter_extra: { minimum_inference_tier: 2 },
    });
    const chat = await newChat();
    const refusal = {
      status: 403,
      code: "tier_below_minimum",
      detail: expect.stringContaining("Board Papers"),
    };
    expect((await chat.say("Secret", { attached_skills: [{ id }] })).body).toMatchObject(refusal);
    expect((await chat.say("And now?")).body).toMatchObject(refusal);
    expect((await me.post(`/chats/${chat.id}/retry`)).body).toMatchObject(refusal);
    expect(model.requests).toEqual([]);

    vi.stubEnv("DESKBOOK_MODEL_TIER", "2");
    model.reply("Now allowed");
    expect((await me.post(`/chats/${chat.id}/retry`)).status).toBe(200);
    expect(model.requests[0]!.body.messages.map(({ content }) => content)).toEqual([
      "Secret",
      "And now?",
    ]);
  });
});

test("after a slash an alias comes first, and as a reference a slug does", async () => {
  await me.newSkill({ slug: "one", slash_alias: "/two" });
  await me.newSkill({ slug: "two" });
  model.reply("Done");
  expect((await (await newChat()).say(" /two, go")).body.message.applied_skills).toEqual(["one"]);
  expect((await me.get("/skills/two")).body.name).toBe("two");
});

test("a column's tier floor binds a chat", async () => {
  const columns = [{ name: "Price", query: "What is it?", minimum_inference_tier: 1 }];
  const { id } = await me.newSkill({ frontmatter_extra: { output_format: "table", columns } });
  expect((await (await newChat()).say("Secret", { attached_skills: [{ id }] })).status).toBe(403);
  expect(model.requests).toEqual([]);
});

describe("streaming", () => {
  test("leaves out what a model thinks aloud", async () => {
    model.reply({ steps: ["<thi", "nk>Is it fair?</think>\n\n", "It is."] });
    expect((await (await newChat()).say("Hi")).body.message.content).toBe("It is.");
  });

  test("delivers text before the answer is whole", async () => {
    const { passed, open } = gate();
    model.reply({ steps: ["First", passed, " second"] });
    const response = await me.raw(
      "POST",
      `/chats/${(await newChat()).id}/messages`,
      '{"content":"Hi","stream":true}',
    );

    const lines: string[] = [];
    for await (const line of response.body!.pipeThrough(new TextDecoderStream())) {
      lines.push(line.slice("data: ".length).trim());
      if (line.includes("First")) open();
    }
    expect(lines.pop()).toBe("[DONE]");
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { type: "start" },
      { type: "delta", delta: "First" },
      { type: "delta", delta: " second" },
      { type: "complete", message: { content: "First second", status: "complete" } },
    ]);
  });

  test.each(["this process", "another process"])(
    "stopping from %s keeps the text and hangs up",
    async (where) => {
      model.reply({ steps: ["Half an", gate().passed] });
      const chat = await newChat();
      const asking = chat.say("Hi");
      await expect
        .poll(async () => (await chat.messages())[1]?.content, { timeout: 10_000 })
        .toBe("Half an");
      expect((await chat.say("Too soon")).body.code).toBe("answer_in_progress");

      const { id } = (await chat.messages())[1];
      if (where === "this process") await me.must("POST", `/messages/${id}/stop`);
      else await database().message.update({ where: { id }, data: { status: "stopped" } });
      expect((await asking).body.message).toMatchObject({ content: "Half an", status: "stopped" });
      await model.requests[0]!.closed;
    },
  );

  test("an answer whose process died is shown as failed, and the chat goes on", async () => {
    const chat = await newChat();
    model.reply("Part");
    const { id } = (await chat.say("Hi")).body.message;
    await database().message.update({
      where: { id },
      data: { status: "streaming", updatedAt: new Date(0) },
    });
    expect((await chat.messages())[1]).toMatchObject({ status: "failed", content: "Part" });
    model.reply("Again");
    expect((await chat.say("Go on")).status).toBe(200);
  });
});

test("a retry replaces the answer, and checks access to its skills again", async () => {
  const skill = await admin.newSkill();
  const share = await admin.share(skill, me.asGrantee);
  const chat = await newChat();
  model.reply("First try");
  model.reply("Second try");
  await chat.say("Hi", { attached_skills: [{ id: skill.id }] });
  await me.must("POST", `/chats/${chat.id}/retry`);

  expect(model.requests[1]!.body).toEqual(model.requests[0]!.body);
  expect(await chat.messages()).toMatchObject([{ content: "Hi" }, { content: "Second try" }]);
  expect(await actionsOn(chat.id)).toEqual([
    "chat.created",
    "chat.message_sent",
    "chat.answer_retried",
  ]);

  await admin.must("DELETE", `/user-skills/${skill.id}/shares/${share.id}`);
  expect((await me.post(`/chats/${chat.id}/retry`)).status).toBe(404);
});

test("a chat is private, even from an admin, and only its answers can be captured", async () => {
  const chat = await newChat();
  model.reply("A good answer");
  await chat.say("PRIVILEGED");
  const [question, answer] = await chat.messages();

  const intrusions = await Promise.all([
    admin.get(`/chats/${chat.id}`),
    admin.patch(`/chats/${chat.id}`, { title: "Mine" }),
    admin.post(`/chats/${chat.id}/messages`, { content: "Hi" }),
    admin.post(`/chats/${chat.id}/retry`),
    admin.post(`/messages/${answer.id}/stop`),
    admin.post("/user-skills", skillFields({ source_message_id: answer.id })),
    me.post("/user-skills", skillFields({ source_message_id: question.id })),
  ]);
  expect(intrusions.map(({ status }) => status)).toEqual(Array(7).fill(404));
  expect((await admin.get("/chats?q=privileged")).body.items).toEqual([]);
  expect(JSON.stringify(await eventsOf(chat.id))).not.toContain("PRIVILEGED");

  const { id } = await me.newSkill({ source_message_id: answer.id });
  expect((await eventsOf(id))[0]!.details).toMatchObject({
    user_message_id: answer.id,
    source_message_id: answer.id,
  });
});

test("sending returns the messages just as they are read back later", async () => {
  const [first, second] = [await me.newSkill(), await me.newSkill()];
  await me.must("PATCH", `/user-skills/${second.id}`, { body: "A second revision." });
  const files = [await me.attach("b.txt", "Second."), await me.attach("a.txt", "First.")];
  const chat = await me.must("POST", "/chats");
  const { passed, open } = gate();
  model.reply({ steps: [passed, "Done."] });

  const { question, answer } = await sendMessage(await callerOf(me), {
    chat_id: chat.id,
    content: "Compare them.",
    attached_skills: [{ id: second.id }, { id: first.id }],
    file_ids: files.map(({ id }) => id),
  });
  const { messages } = await me.must("GET", `/chats/${chat.id}`);
  open();
  await vi.waitFor(async () => {
    expect((await me.must("GET", `/chats/${chat.id}`)).messages[1].status).toBe("complete");
  }, 10_000);

  expect(question.skills.map(({ revision }) => revision)).toEqual([2, 1]);
  expect(question.files.map(({ name }) => name)).toEqual(["b.txt", "a.txt"]);
  expect(messages).toEqual([question, answer]);
});
