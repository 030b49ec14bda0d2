import { expect, test, vi } from "vitest";
import { getDocument } from "@/lib/features/chat/documents/get-document";
import { database } from "@/lib/server/database";
import { type Reply, unique } from "@/test/support/api-client";
import { gate } from "@/test/support/scripted-model";
import { admin, callerOf } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson();
const skill = await me.newSkill();
const db = database();

/** A chat that has used a document, another chat, and a matter with nothing in it. */
async function scene() {
  model.always("Read.");
  const [file, chat, other] = [await me.attach("a.txt", "A"), await chatOf(me), await chatOf(me)];
  const matter = await me.must("POST", "/matters", { name: unique("matter") });
  const { body } = await chat.say("Read it", { file_ids: [file.id] });
  return {
    "delete the chat": () => me.delete(`/chats/${chat.id}`),
    "delete the document": () => me.delete(`/files/${file.id}?with_chats=true`),
    "delete the matter": () => me.delete(`/matters/${matter.id}`),
    "send the document": () => other.say("And here", { file_ids: [file.id] }),
    "write in the chat": () => chat.say("More"),
    "start a table": () =>
      me.post("/tabular/execute", { skill_name: skill.id, document_ids: [file.id] }),
    "save the answer as a skill": () =>
      me.post("/user-skills", {
        slug: unique("kept"),
        display_name: "Kept",
        description: "Keeps an answer.",
        body: "Read.",
        source_message_id: body.message.id,
      }),
    "file a chat in the matter": () => me.patch(`/chats/${other.id}`, { matter_id: matter.id }),
  };
}

type Move = keyof Awaited<ReturnType<typeof scene>>;

async function blocked(): Promise<number> {
  return db.$executeRaw`
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
}

/** Begins the second while the first has made its changes, but not yet committed them. */
async function overlapping(...requests: (() => Promise<Reply>)[]): Promise<Reply[]> {
  const [locked, released] = [gate(), gate()];
  const holding = db.$transaction(async (tx) => {
    await tx.$executeRaw`LOCK TABLE audit_events`;
    locked.open();
    await released.passed;
  });
  await locked.passed;
  const replies: Promise<Reply>[] = [];
  let answered = 0;
  for (const request of requests) {
    replies.push(request().finally(() => (answered += 1)));
    await vi.waitUntil(async () => (await blocked()) + answered >= replies.length, 30_000);
  }
  released.open();
  await holding;
  return Promise.all(replies);
}

test.each<[Move, Move, number[]]>([
  ["delete the chat", "delete the document", [204, 404]],
  ["delete the document", "delete the chat", [204, 404]],
  ["delete the chat", "send the document", [204, 404]],
  ["send the document", "delete the chat", [200, 204]],
  ["delete the document", "send the document", [204, 404]],
  ["delete the document", "write in the chat", [204, 404]],
  ["delete the document", "start a table", [204, 404]],
  ["delete the chat", "start a table", [204, 404]],
  ["start a table", "delete the chat", [202, 204]],
  ["start a table", "delete the document", [202, 204]],
  ["delete the chat", "save the answer as a skill", [204, 404]],
  ["delete the matter", "file a chat in the matter", [204, 404]],
  ["file a chat in the matter", "delete the matter", [200, 409]],
])("%s, and meanwhile %s", async (first, second, statuses) => {
  const moves = await scene();
  const replies = await overlapping(moves[first], moves[second]);
  expect(replies.map(({ status }) => status)).toEqual(statuses);
});

test("a chat and its document, deleted at the same instant, do not deadlock", async () => {
  for (let round = 0; round < 4; round += 1) {
    const moves = await scene();
    const replies = await Promise.all([moves["delete the chat"](), moves["delete the document"]()]);
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 404]);
  }
});

test("a document that is deleted between its check and its reading is not found", async () => {
  const { id } = await me.attach("a.txt", "A");
  const caller = await callerOf(me);
  const check = db.document.findMany.bind(db.document);
  vi.spyOn(db.document, "findMany").mockImplementationOnce((async (query: never) => {
    const found = await check(query);
    await me.must("DELETE", `/files/${id}`);
    return found;
  }) as never);
  await expect(getDocument(caller, { file_id: id })).rejects.toMatchObject({
    problem: { status: 404 },
  });
});
