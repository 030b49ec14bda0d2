import { expect, test } from "vitest";
import { getMatterTexts } from "@/lib/features/workflows/capture/get-matter-texts";
import { extractText } from "@/lib/formats/document-text";
import { docxFromXml, run } from "@/lib/formats/document-text/testing/build-docx";
import {
  abstractList,
  inList,
  level,
  list,
  paragraph,
} from "@/lib/formats/document-text/testing/word-xml";
import { database } from "@/lib/server/database";
import { actionsOn, admin, callerOf } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson("Example Attorney");
const skill = await me.newSkill({ frontmatter_extra: { output_format: "redline" } });
const bound = `<w:sdt><w:sdtPr><w:dataBinding w:xpath="/a" w:storeItemID="{0}"/></w:sdtPr><w:sdtContent>${run("ten pounds")}</w:sdtContent></w:sdt>`;
const lease = await docxFromXml(
  ["Rent is due in 30 days.", "The Tenant may not sublet.", run("The deposit is ") + bound]
    .map((clause) => paragraph(clause, inList(1, 0)))
    .join(""),
  { numbering: abstractList(1, level(0, "decimal", "%1.")) + list(1, 1) },
);
const file = await me.attach("Lease.docx", lease);

function propose(...pairs: [string, string][]) {
  const changes = pairs.map(([find, replace]) => ({
    find,
    replace,
    severity: "Minor",
    reason: "Why.",
  }));
  model.reply(JSON.stringify({ changes }));
}

async function redlineChat() {
  const chat = await chatOf(me);
  async function round(file_ids: string[], ...pairs: [string, string][]) {
    propose(...pairs);
    return (await chat.say("Mark up", { file_ids, attached_skills: [{ id: skill.id }] })).body
      .message;
  }
  const answers = async () =>
    (await chat.messages()).filter((one: { changes: unknown }) => one.changes);
  return { ...chat, round, answers };
}

type Answer = { id: string };
const decide = ({ id }: Answer, changes: number[], decision = "accepted") =>
  me.must("PUT", `/messages/${id}/decisions`, { changes, decision });

/** What the download inserts, or why there is none. */
async function inserted({ id }: Answer) {
  const response = await me.raw("GET", `/messages/${id}/export?format=docx`);
  if (!response.ok) return (await response.json()).detail;
  const { text } = await extractText(Buffer.from(await response.arrayBuffer()), "a.docx");
  return [...text.matchAll(/\[inserted by Author\](.*?)\[/g)].map(([, words]) => words);
}

test("a document has one redline, which grows with each answer that the chat shows", async () => {
  const chat = await redlineChat();
  const first = await chat.round([file.id], ["30 days", "45 days"], ["The Tenant", "No Tenant"]);
  expect(first.changes).toMatchObject([{ clause: "section 1" }, { clause: "section 2" }]);
  await decide(first, [0, 1]);

  const again = await me.attach("Lease.docx", lease);
  const second = await chat.round([again.id], ["in 30 days", "in 60 days"], ["sublet", "assign"]);
  await decide(second, [1]);
  expect(await inserted(second)).toEqual(["45", "No", "assign"]);

  await decide(second, [0]);
  expect(await inserted(first)).toEqual(["60", "No", "assign"]);
  expect(await chat.answers()).toMatchObject([
    { redline: { accepted: 3 }, changes: [{ replaced: true }, { replaced: false }] },
    {
      redline: { accepted: 3 },
      changes: [{ replaces: [{ replace: "45 days" }] }, { replaces: [] }],
    },
  ]);

  await database().message.update({ where: { id: second.id }, data: { superseded: true } });
  expect(await inserted(first)).toEqual(["45", "No"]);
  expect(await inserted(second)).toContain("Another answer has taken this one’s place.");

  const other = await me.attach("Licence.docx", await docxFromXml(paragraph("Fees are fixed.")));
  const third = await chat.round([other.id], ["fixed", "capped"]);
  await decide(third, [0]);
  expect(await inserted(third)).toEqual(["capped"]);
});

test("a revision replaces the change that it revises, though it edits other words", async () => {
  const chat = await redlineChat();
  const first = await chat.round(
    [file.id],
    ["Rent is due", "Rent is not due"],
    ["due in 30", "due in 45"],
  );
  await decide(first, [0, 1]);
  const second = await chat.round(
    [],
    ["is due in", "is due only in"],
    ["The Tenant may not sublet.", ""],
  );
  await decide(second, [0, 1]);
  expect(await inserted(second)).toEqual([expect.stringContaining("only"), "45"]);
  expect((await chat.answers())[0].changes).toMatchObject([
    { replaced: true },
    { replaced: false },
  ]);

  // Its first word comes straight after the deleted clause.
  await decide(await chat.round([], ["The deposit", "A deposit"]), [0]);
  expect((await chat.answers())[2].redline.accepted).toBe(4);
});

test("the attorney's own wording goes into the file, the next round and the confidentiality check", async () => {
  const chat = await redlineChat();
  const answer = await chat.round([file.id], ["deposit is ten pounds", "bond is ten pounds"]);
  const reword = (replace: string, base?: string) =>
    me.put(`/messages/${answer.id}/wording`, { change: 0, replace, base });
  const own = "Zorblat fund is ten pounds";

  // The second is the same request again, after a lost reply.
  expect((await reword(own, "bond is ten pounds")).status).toBe(204);
  expect((await reword(own, "bond is ten pounds")).status).toBe(204);
  expect((await reword("sum is ten pounds", "bond is ten pounds")).body.code).toBe(
    "wording_changed",
  );
  expect((await reword("bond is two pounds")).body.code).toBe("change_not_placed");

  expect((await chat.answers())[0].changes).toMatchObject([
    { replace: own, proposed_replace: "bond is ten pounds", decision: "accepted" },
  ]);
  expect(await inserted(answer)).toEqual(["Zorblat fund"]);
  expect(await actionsOn(chat.id)).toContain("chat.change_reworded");
  await chat.round([]);
  expect(JSON.stringify(model.requests.at(-1)!.body.messages)).toMatch(/Zorblat fund.*accepted/);
  const { messages } = await getMatterTexts(await callerOf(me), { message_ids: [answer.id] });
  expect(messages).toContain(own);
});

test("a skill is distilled from a named redline as the attorney left it", async () => {
  const chat = await redlineChat();
  const answer = await chat.round([file.id], ["30 days", "45 days"]);
  await me.must("PUT", `/messages/${answer.id}/wording`, { change: 0, replace: "75 days" });
  model.always("Nothing here is worth keeping.");
  await me.post("/captures", { chat_id: chat.id, message_id: answer.id });
  expect(JSON.stringify(model.requests.at(-1)!.body.messages)).toMatch(/75 days.*accepted/);
});

test("an earlier version's change that cannot be made stops the download, and is named", async () => {
  const chat = await redlineChat();
  const answer = await chat.round([file.id], ["30 days", "45 days"], ["ten pounds", "two pounds"]);
  const redline = { ...answer.redline, problems: [null, null] };
  await database().message.update({ where: { id: answer.id }, data: { redline } });
  await decide(answer, [0, 1]);
  expect(await inserted(answer)).toContain("The change to “ten pounds” cannot be made.");
  await decide(answer, [1], "rejected");
  expect(await inserted(answer)).toEqual(["45"]);
});

test("a quotation in a change's reason is looked up too", async () => {
  const reason = 'It says "Rent is due", and elsewhere "interest is waived".';
  const changes = [{ find: "30 days", replace: "60 days", severity: "Minor", reason }];
  model.reply(JSON.stringify({ changes }));
  const request = { file_ids: [file.id], attached_skills: [{ id: skill.id }] };
  const { body } = await (await chatOf(me)).say("Mark up", request);
  expect(body.message.citations).toMatchObject([
    { verified: true, anchor: 0, within: { field: "reason" } },
    { verified: false, quote: "interest is waived" },
  ]);
});
