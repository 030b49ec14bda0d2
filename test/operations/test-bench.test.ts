import { expect, test, vi } from "vitest";
import { draftCaseFromAnswer } from "@/lib/features/workflows/test-bench/draft-case-from-answer";
import type { ApiClient } from "../support/api-client";
import { gate, type ReceivedRequest, systemOf } from "../support/scripted-model";
import { whenEnded } from "./background";
import { actionsOn, admin, callerOf, eventsOf } from "./deployment";
import { chatOf, model, setRules, sourceOf } from "./scripted-chat";

const [author, colleague, outsider] = [
  await admin.newPerson(),
  await admin.newPerson(),
  await admin.newPerson(),
];
const CONTAINS = 'The answer contains the text "Escalate"';
const JUDGED = "It tells the reader to escalate.";
const attestation = { role: "Partner", jurisdictions: ["us"] };

const isGrading = (request: ReceivedRequest) => systemOf(request).startsWith("You grade");
const textOf = (request: ReceivedRequest) => request.body.messages.at(-1)!.content;

/** Escalates only when its instructions say to, and grades truthfully. */
function obedient(request: ReceivedRequest) {
  if (!isGrading(request))
    return { steps: [systemOf(request).includes("Always escalate") ? "Escalate this." : "Fine."] };
  const passed = textOf(request).includes("Escalate this.");
  const grade = {
    statement: 1,
    verdict: passed ? "pass" : "fail",
    evidence: passed ? "Escalate this." : "",
  };
  return { steps: [JSON.stringify({ grades: [grade] })] };
}

function newSkill(cases: object[], more: object = {}) {
  const evals = cases.map((one, index) => ({
    id: index + 1,
    prompt: `Request ${index}`,
    assertions: [CONTAINS],
    ...one,
  }));
  const files = [
    { path: "evals/evals.json", content: JSON.stringify({ skill_name: "x", evals }) },
    { path: "examples/one.md", content: "An illustrative answer." },
    { path: "evals/files/nda.txt", content: "The NDA's text." },
  ];
  return author.newSkill({ body: "Always escalate.", files, ...more });
}

async function run(skill: { id: string }, settings = {}, person: ApiClient = author) {
  const started = await person.post(`/user-skills/${skill.id}/test-runs`, settings);
  expect(started.status, started.body.detail).toBe(202);
  return whenEnded(person, `/test-runs/${started.body.id}`);
}

async function addModel(name: string, more = {}) {
  const fields = {
    name,
    provider: "compatible",
    base_url: model.url,
    provider_model: name,
    tier: 1,
    context_tokens: 8192,
  };
  return admin.must("POST", "/admin/models", { ...fields, ...more });
}

test("a skill is compared with no skill, which gets the same documents and inputs", async () => {
  model.always(obedient);
  const skill = await newSkill([
    { files: ["files/nda.txt"], inputs: { side: "buyer" } },
    { assertions: [JUDGED] },
  ]);
  const result = await run(skill, { baseline: "none", repeats: 3 });

  expect(result).toMatchObject({
    status: "completed",
    passed: true,
    progress: { done: 12, total: 12 },
    summary: {
      with_skill: { pass_rate: 1, spread: { min: 1, max: 1 } },
      baseline: { pass_rate: 0, comparison: { difference: 1, verdict: "better" } },
    },
  });
  const bare = model.requests.filter((request) => !systemOf(request)).map(textOf);
  expect(bare.find((text) => text.includes("Request 0"))).toMatch(
    /The NDA's text[^]*"side":"buyer"/,
  );
  expect(model.requests.map(systemOf).join()).not.toContain(CONTAINS);
  expect(await actionsOn(result.id)).toEqual(["test_run.started", "test_run.finished"]);
  expect(JSON.stringify(await eventsOf(result.id))).not.toContain("Request");
});

test("a failed grader or a failed answer is never a pass, and a person can overrule the grader", async () => {
  model.always((request) =>
    isGrading(request) || textOf(request) === "Request 1" ? { status: 401 } : { steps: ["Fine."] },
  );
  const skill = await newSkill([
    { assertions: [JUDGED, CONTAINS] },
    { assertions: ['The answer does not contain the text "x"'] },
    { files: ["gone.txt"] },
  ]);
  const { id, summary, results } = await run(skill);
  expect(summary.with_skill).toMatchObject({ pass_rate: 0, not_graded: 3, failed: 1 });
  expect(results[2].error).toBe("The skill has no file gone.txt.");

  const overrule = (check: number, verdict: string | null) =>
    author.post(`/test-runs/${id}/results/${results[0].id}/overrule`, { check, verdict });
  const rate = async () =>
    (await author.must("GET", `/test-runs/${id}`)).summary.with_skill.pass_rate;
  expect((await overrule(1, "pass")).body.code).toBe("not_model_graded");
  expect((await overrule(0, "pass")).body).toMatchObject({
    verdict: "not_graded",
    overruled: { verdict: "pass" },
  });
  expect(await rate()).toBe(0.25);
  await overrule(0, null);
  expect(await rate()).toBe(0);
});

test("the estimate calls no model, and prices answers and grading across models", async () => {
  await addModel("cheap", { input_price: 1, output_price: 0 });
  await addModel("dear", { input_price: 1, output_price: 0 });
  const skill = await newSkill([{ assertions: [JUDGED] }]);
  const settings = { models: ["cheap", "dear"], repeats: 2 };
  const estimate = await author.must(
    "POST",
    `/user-skills/${skill.id}/test-runs/estimate`,
    settings,
  );
  expect(estimate).toMatchObject({
    requests: 8,
    cost: expect.closeTo(estimate.input_tokens / 1e6, 9),
  });
  expect(model.requests).toEqual([]);

  model.always((request) =>
    request.body.model === "dear" ? { steps: ["Fine."] } : obedient(request),
  );
  const { summary } = await run(skill, settings);
  expect(model.requests).toHaveLength(8);
  expect(summary.other_models).toMatchObject([
    { model: "dear", pass_rate: 0, comparison: { verdict: "too_few_runs" } },
  ]);
});

test("a case's floor binds the answer and the grader", async () => {
  await addModel("local");
  const skill = await newSkill([{ assertions: [JUDGED], minimum_inference_tier: 1 }]);
  for (const settings of [{}, { models: ["local"], grader: "scripted" }]) {
    const refused = await author.post(`/user-skills/${skill.id}/test-runs`, settings);
    expect(refused.body.code).toBe("tier_below_minimum");
  }
  expect(model.requests).toEqual([]);
});

test("cancelling hangs up on the model and keeps what was done", async () => {
  vi.stubEnv("DESKBOOK_JOB_CONCURRENCY", "1");
  model.reply("Escalate.");
  model.reply({ steps: [gate().passed] });
  const skill = await newSkill([{}, {}, {}]);
  const { id } = await author.must("POST", `/user-skills/${skill.id}/test-runs`, {});
  await vi.waitUntil(() => model.requests.length === 2, 30_000);
  await author.must("POST", `/test-runs/${id}/cancel`);
  await model.requests[1]!.closed;
  expect(await author.must("GET", `/test-runs/${id}`)).toMatchObject({
    status: "cancelled",
    passed: false,
    progress: { done: 1 },
  });
  expect(model.requests).toHaveLength(2);
});

test("a review shows its own revision's run, and a team can require that it passes", async () => {
  model.always(obedient);
  const team = await admin.newTeam({ admins: [author] });
  await author.must("PATCH", `/admin/teams/${team}`, {
    requires_review: true,
    requires_tests: true,
  });
  const skill = await newSkill([{}], { owner_team_id: team });
  const edit = (body: string) => author.must("PATCH", `/user-skills/${skill.id}`, { body });
  const submit = async () =>
    `/reviews/${(await author.must("POST", `/user-skills/${skill.id}/reviews`, { reviewer_ids: [colleague.id], attestation })).id}`;
  const approve = (review: string) => colleague.post(`${review}/decision`, { decision: "approve" });

  const first = await run(skill);
  await edit("Be relaxed.");
  let review = await submit();
  expect((await colleague.must("GET", review)).tests).toBeNull();
  expect((await approve(review)).body.code).toBe("tests_required");

  const second = await run(skill, { baseline: 1 });
  expect((await colleague.must("GET", review)).tests).toMatchObject({
    passed: false,
    earlier: { revision: 1, regressions: [{ check: CONTAINS, failed: 1 }], checks_dropped: 0 },
  });
  expect((await approve(review)).body.detail).toContain("did not pass");
  // A guest sees the revision under review, and nothing of the one before.
  expect((await colleague.get(`/test-runs/${first.id}`)).status).toBe(404);
  expect(await colleague.must("GET", `/test-runs/${second.id}`)).toMatchObject({
    summary: { baseline: null },
    results: [{ arm: 0 }],
  });

  await edit("Always escalate, politely.");
  review = await submit();
  await run(skill);
  vi.stubEnv("DESKBOOK_MODEL", "its-successor");
  expect((await colleague.must("GET", review)).tests.stale).toBe(
    "scripted has since been changed or removed.",
  );
  expect((await approve(review)).body.detail).toContain("stale");
  await run(skill);
  expect((await approve(review)).body.status).toBe("approved");
});

test("a fall stays a regression after it is sent back, as does one for want of answers", async () => {
  model.always(obedient);
  const skill = await newSkill([{}]);
  async function evidenceFor(body: string) {
    await author.must("PATCH", `/user-skills/${skill.id}`, { body });
    await run(skill);
    const request = { reviewer_ids: [colleague.id], attestation };
    const { id } = await author.must("POST", `/user-skills/${skill.id}/reviews`, request);
    await colleague.must("POST", `/reviews/${id}/decision`, { decision: "request_changes" });
    return (await colleague.must("GET", `/reviews/${id}`)).tests.earlier;
  }
  await run(skill);
  const fell = { revision: 1, regressions: [{ check: CONTAINS, failed: 1, not_graded: 0 }] };
  expect(await evidenceFor("Be relaxed.")).toMatchObject(fell);
  expect(await evidenceFor("Be very relaxed.")).toMatchObject(fell);
  expect(await evidenceFor("Always escalate, politely.")).toMatchObject({ regressions: [] });

  model.always(() => ({ status: 400 }));
  expect(await evidenceFor("Always escalate, at once.")).toMatchObject({
    regressions: [{ failed: 1, not_graded: 1 }],
  });
});

test("an approval without tests does not let a skill into a team that requires them", async () => {
  model.always(obedient);
  const team = await admin.newTeam({ admins: [outsider] });
  await outsider.must("PATCH", `/admin/teams/${team}`, {
    requires_review: true,
    requires_tests: true,
  });
  const skill = await newSkill([{}]);
  const review = await author.must("POST", `/user-skills/${skill.id}/reviews`, {
    reviewer_ids: [colleague.id],
    attestation,
  });
  await colleague.must("POST", `/reviews/${review.id}/decision`, { decision: "approve" });
  const share = () =>
    author.put(`/user-skills/${skill.id}/shares`, {
      grantee: { type: "team", id: team },
      role: "viewer",
    });
  expect((await share()).body.code).toBe("tests_required");
  await run(skill);
  expect((await share()).body.held).toBe(false);
});

test("a calibration counts findings, is private, and loses a document's answer with the document", async () => {
  model.always((request) => ({
    steps: [
      textOf(request).includes("harsh") ? "**[Critical]** A\n**[Minor]** B" : "**[Minor]** C",
    ],
  }));
  const skill = await newSkill([]);
  await author.share(skill, colleague.asGrantee);
  const file_ids = [
    (await colleague.attach("a.txt", "harsh")).id,
    (await colleague.attach("b.txt", "mild")).id,
  ];
  const { id } = await colleague.must("POST", `/user-skills/${skill.id}/calibrations`, {
    file_ids,
  });
  expect((await whenEnded(colleague, `/test-runs/${id}`)).results).toMatchObject([
    { document_name: "a.txt", findings: { critical: 1, material: 0, minor: 1 } },
    { document_name: "b.txt", findings: { critical: 0, material: 0, minor: 1 } },
  ]);
  expect((await author.get(`/test-runs/${id}`)).status).toBe(404);
  expect((await author.must("GET", `/user-skills/${skill.id}/test-runs`)).items).toEqual([]);
  await colleague.must("DELETE", `/files/${file_ids[0]}`);
  expect((await colleague.must("GET", `/test-runs/${id}`)).results).toHaveLength(1);
});

test("an empty model name means the default, and an unknown one is the caller's mistake", async () => {
  model.always(() => ({ steps: ["An answer."] }));
  const { id } = await author.must("GET", "/skills/contract-qa");
  const file = await author.attach("a.txt", "A");
  const requests = (name: string) => [
    author.post(`/user-skills/${id}/test-runs/estimate`, { models: [name], grader: name }),
    author.post(`/user-skills/${id}/trigger-checks`, { request: "Check this", model: name }),
    author.post("/tabular/preview-cost", {
      skill_name: "contract-snapshot",
      document_ids: [file.id],
      model: name,
    }),
  ];
  const statuses = async (name: string) =>
    (await Promise.all(requests(name))).map(({ status }) => status);
  await setRules({ catalogue_budget: 9000 });
  expect(await statuses("")).toEqual([200, 200, 200]);
  expect(await statuses("Nowhere")).toEqual([422, 422, 422]);
});

test("the trigger check says which skill the model picked from the real catalogue", async () => {
  await setRules({ catalogue_budget: 9000 });
  const skill = await outsider.newSkill(sourceOf("lease-check"));
  const check = async () =>
    (await outsider.post(`/user-skills/${skill.id}/trigger-checks`, { request: "Check this" }))
      .body;
  model.call("load_skill", { name: "lease-check" });
  expect(await check()).toMatchObject({ outcome: "picked" });
  expect(systemOf(model.requests[0]!)).toContain("- nda-review: ");
  model.call("load_skill", { name: "nda-review" });
  expect(await check()).toMatchObject({ outcome: "other", picked: { title: "NDA Review" } });
  model.reply("I can do that myself.");
  expect(await check()).toEqual({ outcome: "none", picked: null });
  expect(model.requests).toHaveLength(3);
});

test("a case from a chat takes its documents and floor, travels with a fork, and is not overwritten", async () => {
  const skill = await author.newSkill();
  const cases = `/user-skills/${skill.id}/test-cases`;
  const chat = await chatOf(author, { minimum_inference_tier: 4 });
  model.reply("## Verdict\n\nFine.");
  const file_ids = [(await author.attach("Lease.txt", "The lease.")).id];
  const { message } = (
    await chat.say("Check this", { file_ids, attached_skills: [{ id: skill.id }] })
  ).body;
  const { draft } = await draftCaseFromAnswer(await callerOf(author), {
    skill_id: skill.id,
    message_id: message.id,
  });
  await author.must("POST", cases, { ...draft, source_message_id: message.id });

  const fork = await author.must("POST", `/skills/${skill.id}/fork`, {});
  const [saved] = (await author.must("GET", `/user-skills/${fork.id}/test-cases`)).items;
  expect(saved).toMatchObject({
    prompt: "Check this",
    files: ["evals/files/lease.txt"],
    assertions: ['The answer has a section titled "Verdict"'],
    minimum_inference_tier: 4,
  });
  await author.must("POST", cases, { ...saved, prompt: "First edit", base_revision: 2 });
  expect(
    (await author.post(cases, { ...saved, prompt: "Second edit", base_revision: 2 })).body.code,
  ).toBe("stale_revision");

  await author.must("PATCH", `/user-skills/${skill.id}`, {
    files: [{ path: "evals/evals.json", content: "{ oops" }],
  });
  expect((await author.post(cases, saved)).body.code).toBe("cases_unreadable");
});
