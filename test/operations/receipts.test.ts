import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { trySkill } from "@/lib/features/chat/trials/try-skill";
import { saveDraft } from "@/lib/features/library/drafts/save-draft";
import { sha256 } from "@/lib/server/secrets";
import { gate, systemOf, toolResultOf } from "@/test/support/scripted-model";
import { actionsOn, admin, callerOf } from "./deployment";
import { chatOf, model, sourceOf } from "./scripted-chat";

const me = await admin.newPerson();

test("a receipt keeps the revision and the prompt that were used, whatever changes later", async () => {
  const skill = await me.newSkill({ slug: "leases" });
  const chat = await chatOf(me);
  model.reply("Done");
  const { message } = (await chat.say("/leases go")).body;
  await me.must("PATCH", `/user-skills/${skill.id}`, { body: "Rewritten." });

  const sent = systemOf(model.requests[0]!);
  expect(await (await me.raw("GET", `/messages/${message.id}/prompt`)).text()).toBe(sent);
  const entries = await me.must("GET", `/chats/${chat.id}/receipts`);
  expect(entries).toMatchObject([
    {
      kind: "skill",
      detail: {
        skill_name: "leases",
        revision: 1,
        digest: skill.digest,
        attached_by: "slash",
        message_id: message.id,
      },
    },
    {
      kind: "inference",
      detail: {
        model: "scripted",
        tier: 4,
        input_tokens: 11,
        output_tokens: 7,
        prompt_sha256: sha256(sent),
      },
    },
  ]);

  const exported = await (await me.raw("GET", `/chats/${chat.id}/receipts/export.jsonl`)).text();
  expect(
    exported
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(entries);
  expect(await actionsOn(chat.id)).toContain("chat.receipts_exported");
});

test("an auditor reads receipts without the client's words, and an admin does not", async () => {
  const auditor = await admin.newPerson("Example Auditor", "auditor");
  const { id } = await me.newSkill();
  const file = await me.attach("PRIVILEGED.txt", "PRIVILEGED");
  const chat = await chatOf(me);
  model.reply("PRIVILEGED");
  const attached_skills = [{ id, inputs: { client: "PRIVILEGED" } }];
  const { message } = (await chat.say("PRIVILEGED", { attached_skills, file_ids: [file.id] })).body;

  const seen = await auditor.must("GET", `/chats/${chat.id}/receipts`);
  expect(seen.map(({ kind }: { kind: string }) => kind)).toEqual([
    "skill",
    "document",
    "inference",
  ]);
  expect(JSON.stringify(seen)).not.toContain("PRIVILEGED");
  expect((await auditor.get(`/messages/${message.id}/prompt`)).status).toBe(404);
  expect((await admin.get(`/chats/${chat.id}/receipts`)).status).toBe(404);
});

test("a skill's history counts the answers of each revision", async () => {
  const skill = await admin.newSkill();
  await admin.share(skill, me.asGrantee);
  const use = async () => {
    model.reply("Done");
    await (await chatOf(me)).say("Go", { attached_skills: [{ id: skill.id }] });
  };
  await use();
  await use();
  await admin.must("PATCH", `/user-skills/${skill.id}`, { body: "Second." });
  await use();
  expect((await admin.get(`/user-skills/${skill.id}/versions`)).body.items).toMatchObject([
    { revision: 2, uses: 1 },
    { revision: 1, uses: 2 },
  ]);
});

describe("trying a skill", () => {
  async function tryDraft(source: string, request = {}) {
    const [caller, draft_id, key] = [await callerOf(me), randomUUID(), randomUUID()];
    await saveDraft(caller, {
      draft_id,
      source,
      version: 0,
      writer: randomUUID(),
      slash_alias: null,
      files: [{ path: "references/new.md", key, size: 7 }],
      contents: [{ key, content: "Unsaved" }],
    });
    return { draft_id, events: await trySkill(caller, { draft_id, ...request }) };
  }

  async function all<Event>(events: AsyncIterable<Event>): Promise<Event[]> {
    const seen: Event[] = [];
    for await (const event of events) seen.push(event);
    return seen;
  }

  test("runs an unnamed draft with its unsaved files, and shows what was sent", async () => {
    const file = await me.attach("lease.txt", "The fictional lease.");
    model.call("skill_reference_read", { path: "references/new.md" });
    model.reply("Fine");
    const request = { inputs: { side: "tenant" }, file_ids: [file.id] };
    const { draft_id, events } = await tryDraft("---\nname:\n---\nFor the {{side}}.", request);

    const seen = await all(events);
    const [system, message] = model.requests[0]!.body.messages.map(({ content }) => content);
    expect(seen).toMatchObject([
      { type: "prompt", system, message },
      { type: "reference_read", path: "references/new.md" },
      { type: "delta", delta: "Fine" },
      { type: "complete", model: "scripted", tier: 4, error: null },
    ]);
    expect(system).toContain("For the tenant.");
    expect(message).toContain("The fictional lease.");
    expect(toolResultOf(model.requests[1]!).text).toBe("Unsaved");
    expect(await actionsOn(draft_id)).toEqual(["draft.created", "user_skill.tried"]);
    await expect(trySkill(await callerOf(admin), { draft_id })).rejects.toThrow(/does not exist/);
  });

  test("a draft's floor binds it, and one that cannot be read stops the run", async () => {
    const { events } = await tryDraft(sourceOf("a", "lq_ai: { minimum_inference_tier: 1 }").source);
    expect(await all(events)).toMatchObject([
      { type: "prompt" },
      { type: "complete", error: { code: "tier_below_minimum" } },
    ]);
    for (const yaml of [
      "lq_ai: { minimum_inference_tier: one }",
      "lq_ai: { minimum_inference_tier: 1",
    ]) {
      await expect(tryDraft(sourceOf("a", yaml).source)).rejects.toMatchObject({
        problem: { status: 422 },
      });
    }
    expect(model.requests).toEqual([]);
  });

  test("leaving hangs up on the model", async () => {
    const { id } = await me.newSkill();
    model.reply({ steps: ["Half", gate().passed] });
    const response = await me.raw("POST", `/skills/${id}/try`, "{}");
    let received = "";
    for await (const line of response.body!.pipeThrough(new TextDecoderStream())) {
      if ((received += line).includes("Half")) break;
    }
    await expect(model.requests[0]!.closed).resolves.toBeDefined();
  });
});
