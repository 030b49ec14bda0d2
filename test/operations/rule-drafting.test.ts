import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { rulesOf } from "@/lib/core/playbook";
import { saveDraft } from "@/lib/features/library/drafts/save-draft";
import { getDraftSources } from "@/lib/features/workflows/playbooks/drafting/get-draft-sources";
import { docxFromXml, run } from "@/lib/formats/document-text/testing/build-docx";
import { database } from "@/lib/server/database";
import { gate, type ReceivedRequest, type Reply } from "../support/scripted-model";
import { unzip } from "../support/zip";
import { whenEnded } from "./background";
import { admin, callerOf } from "./deployment";
import { chatOf, model, sourceOf } from "./scripted-chat";

const me = await admin.newPerson();
const caller = await callerOf(me);
const textOf = ({ body }: ReceivedRequest) => body.messages.at(-1)!.content;
const termsOf = (...terms: object[]) => ({ steps: [JSON.stringify({ terms })] });
const clause = (months: number) => `Liability is capped at ${months} months of fees.`;
const cap = (months: number, quote = clause(months)) => ({
  topic: "Liability",
  position: `The cap is ${months} months of fees.`,
  quote,
});

/** Reports the cap in whatever it is sent, and claims a count of its own. */
function honest(request: ReceivedRequest): Reply {
  const months = /capped at (\d+) months/.exec(textOf(request))?.[1];
  return months ? termsOf({ ...cap(Number(months)), agreed_in: 99 }) : termsOf();
}

async function contracts(...caps: number[]) {
  const files = [];
  for (const [at, months] of caps.entries()) {
    const text = `Agreement ${randomUUID()} with Zorvex Fictional Ltd.\n${clause(months)}`;
    files.push(await me.attach(`Zorvex deal ${at + 1}.txt`, text));
  }
  return files;
}

async function start(files: { id: string }[], more = {}) {
  const input = { file_ids: files.map(({ id }) => id), ...more };
  return `/playbooks/draftings/${(await me.must("POST", "/playbooks/draftings", input)).id}`;
}

const statuses = ({ files }: { files: { status: string }[] }) => files.map(({ status }) => status);

test("code counts the positions, and the draft names no file and quotes none", async () => {
  model.always(honest);
  const files = await contracts(24, 12, 12);
  const drafting = await whenEnded(me, await start(files, { hint: "We buy." }));
  expect(rulesOf(drafting.draft.source)).toMatchObject([
    {
      topic: "Liability",
      preferred: "The cap is 12 months of fees.",
      fallbacks: ["The cap is 24 months of fees."],
      guidance:
        "Agreed in 2 of 3 contracts: The cap is 12 months of fees. (Contract 2, line 2; Contract 3, line 2)\n" +
        "Agreed in 1 of 3 contracts: The cap is 24 months of fees. (Contract 1, line 2)",
    },
  ]);
  expect(drafting.draft.source).not.toMatch(/Zorvex|capped at|99/);
  expect(drafting.topics[0].positions[1].sources).toMatchObject([
    { number: 1, citation: { file_id: files[0].id, quote: clause(24), verified: true } },
  ]);
  expect(textOf(model.requests[1]!)).toContain("The cap is 24 months of fees.");
  expect(drafting.system_prompt).toBe(model.requests[0]!.body.messages[0]!.content);
  expect(drafting.files[0]).toMatchObject({ model: "scripted", sha256: files[0].sha256 });
  expect(drafting.files[0].input_tokens).toBeGreaterThan(0);
});

test("an invented quotation, a wrong figure and a repeated term add to no count", async () => {
  const files = await contracts(12, 6, 12);
  model.reply(termsOf(cap(12), cap(12), cap(12, "capped at 12 months")));
  const wrong = termsOf(cap(12), cap(12, clause(6)), { ...cap(1), position: "None", quote: "is" });
  model.reply(wrong);
  model.reply(wrong);
  const invented = { topic: "Audit", position: "We may audit.", quote: "The buyer may audit." };
  model.always(termsOf(cap(12), invented));
  const path = await start(files);

  const drafting = await whenEnded(me, path);
  expect(drafting).toMatchObject({ status: "failed", draft: null });
  expect(statuses(drafting)).toEqual(["read", "failed", "read"]);
  expect(drafting.files[1].error).toContain("borne out by a quotation");
  expect(textOf(model.requests[2]!)).toContain("does not say “12 months”");
  expect(drafting.files[2].set_aside).toMatchObject([{ topic: "Audit" }]);

  await me.must("POST", `${path}/drafts`, {});
  expect(rulesOf((await me.must("GET", path)).draft.source)).toMatchObject([
    { fallbacks: [], guidance: expect.stringMatching(/^Agreed in 2 of 2 contracts/) },
  ]);
});

test("a template's comments, and its hidden and struck words, never become standard wording", async () => {
  const body = [
    `${run(clause(12))}<w:r><w:commentReference w:id="2"/></w:r>`,
    run(clause(18), "<w:vanish/>"),
    run(clause(36), "<w:strike/>"),
  ];
  const comments = `<w:comment w:id="2" w:author="Ann"><w:p>${run(clause(24))}</w:p></w:comment>`;
  const file = await docxFromXml(body.map((runs) => `<w:p>${runs}</w:p>`).join(""), { comments });
  model.always(termsOf(cap(12), cap(18), cap(24), cap(36)));
  const path = await start([await me.attach("Template.docx", file)], { kind: "template" });
  const { draft } = await whenEnded(me, path);
  expect(rulesOf(draft.source)).toMatchObject([{ wording: clause(12) }]);
  expect(textOf(model.requests[0]!)).not.toMatch(/(?:18|24|36) months/);
});

test("a long contract is read whole, and a failure midway costs nothing that was read", async () => {
  vi.stubEnv("DESKBOOK_MODEL_CONTEXT", "4096");
  const lines = Array.from({ length: 400 }, (_, at) => `Recital ${at} says nothing of note here.`);
  const long = await me.attach("long.txt", [clause(6), ...lines, clause(18)].join("\n"));
  model.reply(honest);
  model.reply({ status: 401 });
  const path = await start([long]);
  expect(await whenEnded(me, path)).toMatchObject({ status: "failed", topics: [], draft: null });
  expect((await me.post(`${path}/drafts`, {})).body.code).toBe("no_rules");

  model.reply({ steps: ['{"terms": [{"topic"'], finishReason: "length" });
  model.always(honest);
  await me.must("POST", `${path}/resume`, {});
  expect((await whenEnded(me, path)).topics[0].positions).toHaveLength(2);
  const answered = model.requests.filter((_, at) => at !== 1 && at !== 2).map(textOf);
  expect(lines.filter((line) => !answered.some((text) => text.includes(line)))).toEqual([]);
  expect(answered.filter((text) => text.includes(clause(6)))).toHaveLength(1);
});

test("it can be cancelled and resumed, and goes on when its process has died", async () => {
  const hold = () => ({ steps: [gate().passed] });
  model.reply(honest);
  model.reply(hold);
  const path = await start(await contracts(12, 12, 12));
  await vi.waitUntil(() => model.requests.length === 2, 10_000);
  await me.must("POST", `${path}/cancel`, {});
  await model.requests[1]!.closed;
  expect(statuses(await me.must("GET", path))).toEqual(["read", "waiting", "waiting"]);

  model.reply(honest);
  model.reply(hold);
  model.always(honest);
  await me.must("POST", `${path}/resume`, {});
  await vi.waitUntil(() => model.requests.length === 4, 10_000);
  await database().job.updateMany({ data: { lease: randomUUID(), leaseUntil: new Date(0) } });
  expect((await whenEnded(me, path)).draft.source).toContain("Agreed in 3 of 3");
  expect(model.requests).toHaveLength(5);
});

test("the strictest file binds every request, and then the draft", async () => {
  const files = await contracts(12, 12);
  const setTier = (id: string, tierFloor: number) =>
    database().document.update({ where: { id }, data: { tierFloor } });
  model.always(honest);
  await setTier(files[1].id, 4);
  const { draft } = await whenEnded(me, await start(files));
  expect(draft.source).toContain("minimum_inference_tier: 4");

  model.reset();
  const held = gate();
  model.reply({ steps: [held.passed, ...termsOf(cap(12)).steps] });
  const path = await start(files);
  await vi.waitUntil(() => model.requests.length === 1, 10_000);
  await setTier(files[0].id, 1);
  held.open();
  expect((await whenEnded(me, path)).error).toContain("Nothing was sent");
  const again = await me.post("/playbooks/draftings", { file_ids: files.map(({ id }) => id) });
  expect(again.body.code).toBe("tier_below_minimum");
  expect(model.requests).toHaveLength(1);
});

test("a name or a passage from a contract waits at the gate, but a template may be copied", async () => {
  const passage =
    "The supplier shall keep complete and accurate books of account for every service that it provides, and shall open them to the customer and its advisers at any reasonable hour without charge.";
  const team_id = await admin.newTeam({ admins: [me] });
  async function share(kind: string, position: string) {
    const file = await me.attach("deal.txt", `Zorvex Fictional Ltd is the supplier.\n${passage}`);
    model.reply(termsOf({ topic: "Records", position, quote: passage }));
    const { source } = (await whenEnded(me, await start([file], { kind }))).draft;
    const { body } = await me.post("/user-skills", {
      source,
      scope: "team",
      owner_team_id: team_id,
    });
    return {
      rules: rulesOf(source),
      kinds: body.findings?.map((one: { kind: string }) => one.kind),
      body,
    };
  }
  const copied = await share("contracts", `As with Zorvex Fictional Ltd. ${passage}`);
  expect(copied.kinds).toEqual(["party", "passage"]);

  const template = await share("template", "We may inspect the books.");
  expect(template.body).toHaveProperty("id");
  expect(template.rules).toMatchObject([
    { wording: passage, guidance: "Source: the template, line 2." },
  ]);
});

test("too many files and two copies are refused, and an unreadable file is named", async () => {
  const [first, broken] = await contracts(12, 12);
  const copies = [await me.attach("a.txt", clause(3)), await me.attach("b.txt", clause(3))];
  const refusal = async (input: object) => (await me.post("/playbooks/draftings", input)).body;
  const many = Array.from({ length: 21 }, () => randomUUID());
  expect(JSON.stringify(await refusal({ file_ids: many }))).toContain("at most 20");
  expect((await refusal({ file_ids: copies.map(({ id }) => id) })).detail).toContain("same file");

  const data = { status: "failed", error: "The scan is blank." } as const;
  await database().document.update({ where: { id: broken.id }, data });
  model.always(honest);
  expect((await whenEnded(me, await start([first, broken]))).files[1]).toMatchObject({
    name: "Zorvex deal 2.txt",
    status: "failed",
    error: expect.stringContaining("The scan is blank."),
  });
});

test("it is in all my data, and goes with its files", async () => {
  model.always(honest);
  const files = await contracts(7, 8);
  const path = await start(files);
  const { id } = await whenEnded(me, path);
  const zip = Buffer.from(await (await me.raw("GET", "/users/me/export")).arrayBuffer());
  const entries = Object.entries(await unzip(zip));
  expect(String(entries.find(([name]) => name.endsWith(`${id}.json`))?.[1])).toContain(clause(7));

  await me.must("DELETE", `/files/${files[0].id}`);
  expect(JSON.stringify(await me.must("GET", path))).not.toContain(clause(7));
  await me.must("DELETE", `/files/${files[1].id}`);
  expect((await me.get(path)).status).toBe(404);
});

test("each kind of draft finds its files again, even from a second window", async () => {
  const [file] = await contracts(12);
  const written = `\`\`\`\`markdown\n${sourceOf("capped").source}\n\`\`\`\``;
  const sourcesOf = (draft_id: string) => getDraftSources(caller, { draft_id });
  const save = (more: object) =>
    saveDraft(caller, {
      ...{ draft_id: randomUUID(), writer: randomUUID(), version: 0 },
      ...{ source: "Edited", slash_alias: null, ...more },
    });
  const expected = { direct: true, files: [{ id: file.id, text: expect.stringContaining("12") }] };

  model.reply(honest);
  const drafted = (await whenEnded(me, await start([file]))).draft.id;
  model.always(written);
  const captured = (await me.must("POST", "/captures", { file_id: file.id })).draft_id;
  for (const draft_id of [drafted, captured]) {
    const second = await save({ draft_id });
    expect(second.draft_id).not.toBe(draft_id);
    expect(await sourcesOf(second.draft_id)).toMatchObject(expected);
  }

  const chat = await chatOf(me);
  const { message } = (await chat.say("Write a skill from this.", { file_ids: [file.id] })).body;
  const fromAnswer = await save({ source_message_id: message.id });
  expect(await sourcesOf(fromAnswer.draft_id)).toMatchObject(expected);
  expect((await sourcesOf((await save({})).draft_id)).files).toEqual([]);
});
