import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { extractText } from "@/lib/formats/document-text";
import { buildDocx } from "@/lib/formats/document-text/testing";
import { gate, systemOf } from "../support/scripted-model";
import { unzip } from "../support/zip";
import { actionsOn, admin } from "./deployment";
import { chatOf, model, setRules } from "./scripted-chat";

const me = await admin.newPerson("Example Attorney");
const file = await me.attach(
  "Lease.docx",
  await buildDocx(["Rent is due in 30 days.", "The Tenant may not sublet."]),
);

async function answerWith(frontmatter_extra: object) {
  const skill = await me.newSkill({ frontmatter_extra });
  const { body } = await (
    await chatOf(me)
  ).say("Review", { file_ids: [file.id], attached_skills: [{ id: skill.id }] });
  return body.message;
}

async function download(message: { id: string }, format: string) {
  return Buffer.from(
    await (await me.raw("GET", `/messages/${message.id}/export?format=${format}`)).arrayBuffer(),
  );
}

test("a report's quotations are checked, and its Word file says which was not found", async () => {
  model.reply(
    '## Findings\n\n**[Critical]** It says "may not sublet" and "due in 60 days".\n\n8. Eight\n10. Ten\n\n| A |\n|---|\n| Cell |',
  );
  const message = await answerWith({ output_format: "report" });
  expect(message.citations).toMatchObject([
    { file_id: file.id, quote: "may not sublet", verified: true, method: "exact_match" },
    { file_id: null, quote: "due in 60 days", location: null, verified: false },
  ]);
  const { from, to } = message.citations[0].passage;
  expect((await me.must("GET", `/files/${file.id}/passage?from=${from}&to=${to}`)).passage).toBe(
    "may not sublet",
  );
  const { text } = await extractText(await download(message, "docx"), "a.docx");
  expect(text).toMatch(
    /\[Critical\] It says "may not sublet" \[Lease\.docx.*60 days" \[Unverified quotation\][^]*10\.\sTen[^]*Cell/,
  );
});

test("a quotation that is set as code has its mark after the code", async () => {
  model.reply('It says `"due in 60 days"` here.\n\n```\n"never due"\n```\n\nEnd.');
  const message = await answerWith({ output_format: "report" });
  const { text } = await extractText(await download(message, "docx"), "a.docx");
  expect(text).toMatch(
    /days" \[Unverified quotation\] here\.\s+"never due"\s+\[Unverified quotation\]\s+End/,
  );
});

test("a report's Word file is named after its chat, and keeps its links and line breaks", async () => {
  model.reply(
    "See [the Act](https://example.test/act), [a note][n], https://example.test/bare and [this](file:///c).\n\nOne<br>Two\n\n[n]: https://example.test/note",
  );
  const { message } = (await (await chatOf(me)).say("Lease 2/4: can we sign?")).body;
  const response = await me.raw("GET", `/messages/${message.id}/export`);
  expect(decodeURIComponent(response.headers.get("Content-Disposition")!)).toMatch(
    /'Lease 2 4 can we sign \(report\)\.docx$/,
  );
  const parts = await unzip(Buffer.from(await response.arrayBuffer()));
  const words = String(parts["word/document.xml"])
    .replace("<w:br/>", "\n")
    .replace(/<[^>]*>/g, "");
  expect(words).toBe(
    "See the Act (https://example.test/act), a note (https://example.test/note), https://example.test/bare and this.One\nTwo",
  );
  const targets = String(parts["word/_rels/document.xml.rels"]).match(
    /\w+(?=" TargetMode="External)/g,
  );
  expect(targets).toEqual(["act", "note", "bare"]);
});

test("judges decide in parallel by the firm's rule, and one outside the floor is not called", async () => {
  for (const [name, tier] of Object.entries({ yes: 1, also: 4, no: 2, consumer: 5 })) {
    const fields = {
      name,
      tier,
      provider_model: name,
      provider: "compatible",
      base_url: model.url,
      context_tokens: 8192,
    };
    await admin.must("POST", "/admin/models", { ...fields, is_judge: true });
  }
  const allAsked = gate();
  model.always(({ body }) => {
    if (body.model === "scripted")
      return {
        steps: ['The "Tenant" pays. Also "not in it at all". It says "Rent is due".'],
      };
    if (model.requests.length === 4) allAsked.open();
    return {
      steps: [
        allAsked.passed,
        JSON.stringify({ verdicts: [{ item: 1, supports: body.model !== "no" }] }),
      ],
    };
  });
  const skill = { ensemble_verification: true, minimum_inference_tier: 4 };
  const strict = await answerWith(skill);
  expect(strict.citations).toMatchObject([
    { verified: false, method: "exact_match" },
    {
      verified: false,
      method: "ensemble_strict",
      ensemble: { outcome: "disputed", weakest_tier: 4 },
    },
  ]);
  expect(strict.notices).toEqual([expect.stringContaining("consumer was not asked")]);
  expect(await actionsOn(strict.chat_id)).toContain("chat.citations_judged");

  await setRules({ judge_rule: "majority" });
  expect((await answerWith(skill)).citations[1]).toMatchObject({
    verified: true,
    method: "ensemble_majority",
  });
  expect(model.requests.map(({ body }) => body.model)).not.toContain("consumer");

  model.always(({ body }) =>
    body.model === "scripted" ? { steps: ['"Rent is due"'] } : { status: 401 },
  );
  expect((await answerWith(skill)).citations).toMatchObject([
    { method: "exact_match", ensemble: { outcome: "undecided" } },
  ]);
});

test("a malformed list of issues is asked for once more, and is then left as text", async () => {
  const issue = {
    id: 1,
    severity: "material",
    title: "=1+1",
    description: 'A, "b"\nc',
    recommendation: "",
    source_citation: 'Clause 1: "due in 30 days"',
  };
  model.reply('{"issues": [{"severity": "High"}]}');
  model.reply(JSON.stringify({ issues: [issue] }));
  const message = await answerWith({ output_format: "issues_list" });
  expect(systemOf(model.requests[0]!)).toContain("source_citation");
  expect(message).toMatchObject({
    issues: [{ id: "1", severity: "Material", status: "open" }],
    citations: [{ verified: true }, { quote: "b", verified: false }],
    notices: [],
  });

  await me.must("PUT", `/messages/${message.id}/issue-status`, {
    issue_id: "1",
    status: "resolved",
  });
  expect(parse(await download(message, "csv"), { bom: true, columns: true })).toMatchObject([
    {
      title: "'=1+1",
      description: issue.description,
      status: "resolved",
      citation_check: "unverified",
    },
  ]);
  expect(JSON.parse(String(await download(message, "json"))).issues).toMatchObject([
    { title: "=1+1" },
  ]);

  model.reset();
  model.always("Just prose.");
  expect(await answerWith({ output_format: "issues_list" })).toMatchObject({
    content: "Just prose.",
    issues: null,
    notices: [expect.stringContaining("shown as text")],
  });
  expect(model.requests).toHaveLength(2);
});

test("a quotation is checked in every field of a list of issues, and the export says so", async () => {
  const issue = { severity: "minor", recommendation: "", source_citation: "due in 30 days" };
  const issues = [
    { ...issue, id: 1, title: "Rent", description: 'The revised draft says "due in 60 days".' },
    { ...issue, id: 2, title: 'It says "may … sublet"', description: "" },
    { ...issue, id: 3, title: "Sound", description: 'It says "Rent is due".' },
  ];
  model.reply(JSON.stringify({ summary: 'We recommend "no rent at all".', issues }));
  const message = await answerWith({ output_format: "issues_list" });
  expect(
    message.citations.filter(({ verified }: { verified: boolean }) => !verified),
  ).toMatchObject([
    { quote: "due in 60 days", anchor: 0, within: { field: "description" } },
    { quote: "may … sublet", anchor: 1, within: { field: "title" }, omitted: ["not"] },
    { quote: "no rent at all", anchor: -1, within: { field: "summary" } },
  ]);
  expect(parse(await download(message, "csv"), { columns: true, bom: true })).toMatchObject(
    ["unverified", "misleading", "found"].map((citation_check) => ({ citation_check })),
  );
});

test("a redline has only the changes that were accepted", async () => {
  const changes = [
    ["30 days", "45 days"],
    ["may not", "may"],
    ["no such words", ""],
  ].map(([find, replace]) => ({ find, replace, severity: "Minor", reason: "Fairer." }));
  model.reply(JSON.stringify({ changes }));
  const message = await answerWith({ output_format: "redline" });
  const decide = (indexes: number[], decision: string) =>
    me.put(`/messages/${message.id}/decisions`, { changes: indexes, decision });
  expect(JSON.parse(String(await download(message, "docx"))).code).toBe("nothing_accepted");
  expect((await decide([2], "accepted")).body.code).toBe("change_not_placed");
  await Promise.all([decide([0], "accepted"), decide([1], "rejected")]);
  const copy = async (query: string) => {
    const response = await me.raw("GET", `/messages/${message.id}/export?format=docx${query}`);
    const { text } = await extractText(Buffer.from(await response.arrayBuffer()), "a.docx");
    return { text, name: decodeURIComponent(response.headers.get("Content-Disposition")!) };
  };

  const theirs = await copy("");
  expect(theirs.text).toMatch(/\[inserted by Author\]45[^]*may not sublet/);
  expect(theirs.text).not.toMatch(/Example Attorney|Minor|Fairer/);
  expect(theirs.name).toMatch(/['"]Lease \(redline\)\.docx/);
  const ours = await copy("&comments=internal");
  expect(ours.text).toMatch(/\[inserted by Example Attorney\]45[^]*Minor: Fairer\./);
  expect(ours.name).toContain("INTERNAL - Lease (redline).docx");
});

test("a redline is made in the file that its input names, and never on a guess", async () => {
  const template = await me.attach(
    "Our template.docx",
    await buildDocx(["Rent is due in 30 days.", "Concede 60."]),
  );
  const inputs = {
    required: [{ name: "document", type: "document" }],
    optional: [{ name: "precedent", type: "document" }],
  };
  const { id } = await me.newSkill({ frontmatter_extra: { output_format: "redline", inputs } });
  async function redlineWith(given: object, find = "30 days") {
    model.reply(
      JSON.stringify({ changes: [{ find, replace: "", severity: "Minor", reason: "Why." }] }),
    );
    const { body } = await (
      await chatOf(me)
    ).say("Mark up", {
      file_ids: [template.id, file.id],
      attached_skills: [{ id, inputs: given }],
    });
    return body.message.redline;
  }

  const theirs = { file_id: file.id, unavailable: null };
  expect(await redlineWith({ document: file.id })).toMatchObject(theirs);
  expect(await redlineWith({ document: file.id }, "Concede 60.")).toMatchObject(theirs);
  expect(await redlineWith({ precedent: template.id })).toMatchObject(theirs);
  expect(await redlineWith({}, "may not sublet")).toMatchObject(theirs);
  expect(await redlineWith({ document: "Rent is due in 30 days. ".repeat(10) })).toMatchObject({
    file_id: null,
  });
  expect(await redlineWith({})).toMatchObject({
    file_id: null,
    unavailable: expect.stringContaining("fit both Our template.docx and Lease.docx"),
  });
});
