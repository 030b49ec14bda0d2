import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { rulesOf } from "@/lib/core/playbook";
import { parseSkill } from "@/lib/core/skill-file";
import { parseForEditing } from "@/lib/core/skill-file/edit/rewrite";
import { makePortable } from "@/lib/core/skill-file/portable";
import { isStandard } from "@/lib/core/skill-file/portable/is-standard";
import { csvFile, ROW_PER_TOPIC, wordFile } from "@/lib/formats/playbook/testing";
import { database } from "@/lib/server/database";
import { admin } from "./deployment";

async function send(person: typeof admin, file: Buffer, name: string, fields = {}) {
  const response = await person.sendFiles(`/playbooks/imports?${new URLSearchParams(fields)}`, {
    [name]: file,
  });
  return { status: response.status, body: await response.json() };
}

test("a Word playbook is saved as it comes, and its portable export holds the same rules", async () => {
  const owner = await admin.newPerson();
  const { status, body } = await send(owner, await wordFile(ROW_PER_TOPIC), "a.docx");
  expect(status).toBe(200);
  expect(body.rules).toMatchObject([{ topic: "Term", fallbacks: ["18 months", "24 months"] }, {}]);

  const { id } = await owner.must("POST", "/user-skills", {
    source: body.source,
    files: body.files,
  });
  expect((await owner.must("GET", `/skills/${id}/rules`)).items).toEqual(body.rules);
  expect((await admin.get(`/skills/${id}/rules`)).status).toBe(404);

  const portable = makePortable(body.source).source;
  expect(isStandard(parseForEditing(portable))).toBe(true);
  expect(rulesOf(portable)).toEqual(body.rules);
  expect(portable).toContain("Only a note for the other side may be shown to the other side.");
});

test("other columns replace the draft, unless it has been edited or is someone else's", async () => {
  const owner = await admin.newPerson();
  const file = csvFile(ROW_PER_TOPIC);
  const { draft_id } = (await send(owner, file, "a.csv")).body;
  const columns = JSON.stringify([{ name: "Comment for counterparty", field: "guidance" }]);
  const { body } = await send(owner, file, "a.csv", { draft_id, columns, title: "Our NDAs" });
  expect(body).toMatchObject({ draft_id, version: 2, rules: [{ external_note: "" }, {}] });
  expect(parseSkill(body.source).fields).toMatchObject({ name: "our-ndas", title: "Our NDAs" });

  expect((await send(admin, file, "a.csv", { draft_id })).body.draft_id).not.toBe(draft_id);
  await database().draft.update({ where: { id: draft_id }, data: { writer: randomUUID() } });
  expect((await send(owner, file, "a.csv", { draft_id })).body.draft_id).not.toBe(draft_id);
});

test("a column that the file lacks is refused by name, and nothing is stored", async () => {
  const owner = await admin.newPerson();
  const columns = JSON.stringify([{ name: "Wish", field: "preferred" }]);
  const { status, body } = await send(owner, csvFile(ROW_PER_TOPIC), "a.csv", { columns });
  expect([status, body.detail]).toEqual([
    422,
    expect.stringMatching(/no column “Wish”.*“Our ask”/),
  ]);
  expect(await database().draft.count({ where: { userId: owner.id } })).toBe(0);
});

test("every rule of the built-in playbook has wording, a note and an approver", async () => {
  const { items } = await admin.must("GET", "/skills/nda-playbook/rules");
  expect(items).toHaveLength(14);
  for (const rule of items)
    expect([rule.wording, rule.external_note, rule.approver]).not.toContain("");
  expect((await admin.must("GET", "/skills/nda-review/rules")).items).toEqual([]);
});
