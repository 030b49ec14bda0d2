import { parse } from "csv-parse/sync";
import { expect, test, vi } from "vitest";
import { unzip } from "@/test/support/zip";
import { gate, type ReceivedRequest } from "../support/scripted-model";
import { whenEnded } from "./background";
import { admin } from "./deployment";
import { model, setRules } from "./scripted-chat";

const me = await admin.newPerson();
const short = await me.attach("=short.txt", "The rent is 900.");
const columnsNamed = (...names: string[]) => names.map((name) => ({ name, query: `Find ${name}` }));
const textOf = ({ body }: ReceivedRequest) => body.messages.at(-1)!.content;
const found = (answer: string, quote: string) => ({
  steps: [JSON.stringify({ found: true, answer, quotes: [quote] })],
});
const NOT_FOUND = { steps: ['{"found": false}'] };

async function start(names: string[], documents = [short], more = {}) {
  const skill = await me.newSkill({
    frontmatter_extra: { output_format: "table", columns: columnsNamed(...names) },
  });
  const input = { skill_name: skill.slug, document_ids: documents.map(({ id }) => id), ...more };
  const estimate = await me.must("POST", "/tabular/preview-cost", input);
  return {
    estimate,
    path: `/tabular/executions/${(await me.must("POST", "/tabular/execute", input)).id}`,
  };
}

test("found, not found and failed differ, a guess is not shown, and exports keep text as text", async () => {
  let refusals = 3;
  model.always((request) => {
    if (refusals-- > 0) return { status: 429 };
    const column = /Find (\w+)/.exec(textOf(request))![1]!;
    return (
      {
        rent: found("=900", "rent is 900"),
        term: NOT_FOUND,
        guess: found("Five years", "for five years"),
      }[column] ?? { steps: ["Eh?"] }
    );
  });
  const { path } = await start(["rent", "term", "guess", "garbled"]);
  const table = await whenEnded(me, path);
  expect(table).toMatchObject({ status: "completed", progress: { done: 4, failed: 2 } });
  expect(table.results.rows[0].cells).toMatchObject({
    rent: {
      value: "=900",
      error: null,
      citations: [{ file_id: short.id, location: "line 1", verified: true }],
    },
    term: { status: "not_found", value: null, error: null },
    guess: { status: "failed", value: null, error: expect.stringContaining("None of the words") },
    garbled: { status: "failed", value: null },
  });

  const download = async (format: string) =>
    Buffer.from(await (await me.raw("GET", `${path}/export?format=${format}`)).arrayBuffer());
  expect(parse(await download("csv"), { bom: true })[1]!.slice(0, 4)).toEqual([
    "'=short.txt",
    "'=900",
    "“rent is 900” (line 1)",
    "Not found",
  ]);
  const xml = Object.values(await unzip(await download("xlsx"))).join("");
  expect(xml).toContain(">=900</t>");
  expect(xml).not.toMatch(/<f[ >]/);

  model.reset();
  model.always(NOT_FOUND);
  await me.must("POST", `${path}/retry`, { document_id: short.id, column: "guess" });
  expect((await whenEnded(me, path)).results.rows[0].cells.guess.status).toBe("not_found");
  expect(model.requests).toHaveLength(1);
});

test("a long document is searched to its end, and a failed part is never 'not found'", async () => {
  vi.stubEnv("DESKBOOK_MODEL_CONTEXT", "2048");
  const long = await me.attach(
    "long.txt",
    `${"A line of boilerplate.\n".repeat(600)}The rent is 700.`,
  );
  model.always((request) => {
    if (!textOf(request).includes("rent is 700")) return NOT_FOUND;
    return textOf(request).includes("Find rent")
      ? found("700", "The rent is 700.")
      : { status: 400 };
  });
  const { path, estimate } = await start(["rent", "term"], [long]);
  expect((await whenEnded(me, path)).results.rows[0].cells).toMatchObject({
    rent: { value: "700", citations: [{ location: "line 601" }] },
    term: { status: "failed" },
  });
  expect(model.requests).toHaveLength(estimate.requests);
  expect(estimate.warnings).toEqual([expect.stringContaining("in parts")]);
});

test("concurrency is bounded, and a table that was cancelled or stopped resumes where it was", async () => {
  vi.stubEnv("DESKBOOK_JOB_CONCURRENCY", "2");
  model.reply(NOT_FOUND);
  model.always({ steps: [gate().passed] });
  const { path } = await start([..."abcdef"]);
  await vi.waitUntil(() => model.requests.length === 3, 30_000);
  await me.must("POST", `${path}/cancel`);
  await Promise.all(model.requests.map(({ closed }) => closed));
  expect(model.requests).toHaveLength(3);
  expect(await me.must("GET", path)).toMatchObject({ status: "cancelled", progress: { done: 1 } });

  model.always({ status: 401 });
  await me.must("POST", `${path}/resume`);
  expect(await whenEnded(me, path)).toMatchObject({
    status: "failed",
    progress: { done: 1, failed: 0 },
  });
  await Promise.all(model.requests.map(({ closed }) => closed));

  model.reset();
  model.always(NOT_FOUND);
  await me.must("POST", `${path}/resume`);
  expect(await whenEnded(me, path)).toMatchObject({ status: "completed", progress: { done: 6 } });
});

test("a retried cell keeps its value until there is a new one", async () => {
  model.reply(found("900", "rent is 900"));
  const { path } = await start(["rent"]);
  const before = await whenEnded(me, path);
  const retry = () => me.must("POST", `${path}/retry`, { document_id: short.id, column: "rent" });
  const kept = before.results.rows[0].cells.rent;

  for (const reply of [{ status: 401 }, { status: 400 }, found("Free", "no rent at all")]) {
    model.always(reply);
    await retry();
    const table = await whenEnded(me, path);
    expect(table).toMatchObject({ status: "completed", progress: before.progress });
    expect(table.results.rows[0].cells.rent).toEqual({ ...kept, error: expect.any(String) });
  }

  model.always({ steps: [gate().passed] });
  await retry();
  expect((await me.must("GET", path)).results.rows[0].cells.rent).toEqual({
    ...kept,
    retrying: true,
  });
  await me.must("POST", `${path}/cancel`);
  expect(await me.must("GET", path)).toEqual(before);

  model.always(found("Nine hundred", "rent is 900"));
  await retry();
  expect((await whenEnded(me, path)).results.rows[0].cells.rent.value).toBe("Nine hundred");
});

test("a table whose model has gone is finished on another, if its tier allows", async () => {
  model.always({ status: 401 });
  const { path } = await start(["rent"], [await me.attach("other.txt", "No rent.")]);
  await whenEnded(me, path);
  vi.stubEnv("DESKBOOK_MODEL", "successor");
  await me.must("POST", `${path}/resume`);
  expect((await whenEnded(me, path)).error).toBe("scripted is no longer connected.");

  await setRules({ minimum_inference_tier: 1 });
  expect((await me.patch(path, { model: "successor" })).body.code).toBe("tier_below_minimum");
  await setRules({ minimum_inference_tier: null });
  await me.must("PATCH", path, { model: "successor", title: "Rents" });
  model.always(NOT_FOUND);
  await me.must("POST", `${path}/resume`);
  expect(await whenEnded(me, path)).toMatchObject({ status: "completed", title: "Rents" });
  expect(model.requests.at(-1)!.body.model).toBe("successor");
});

/** A colleague's table on revision 2 of a shared skill, with its one cell still to fill. */
async function stoppedOnSecondRevision() {
  const colleague = await admin.newPerson();
  const skill = await me.newSkill();
  const share = await me.share(skill, colleague.asGrantee);
  const skillPath = `/user-skills/${skill.id}`;
  await me.must("PATCH", skillPath, { body: "Concede the cap." });
  const { id: document_id } = await colleague.attach("lease.txt", "The rent is 900.");
  const input = {
    skill_name: skill.id,
    document_ids: [document_id],
    columns: columnsNamed("rent"),
  };
  model.always({ status: 401 });
  const { id } = await colleague.must("POST", "/tabular/execute", input);
  const path = `/tabular/executions/${id}`;
  await whenEnded(colleague, path);
  model.reset();
  model.always(NOT_FOUND);

  async function expectRefusal(reason: string) {
    const before = await colleague.must("GET", path);
    const replies = [
      await colleague.post(`${path}/resume`),
      await colleague.post(`${path}/retry`, { document_id, column: "rent" }),
    ];
    const refusal = { code: "revision_unavailable", detail: expect.stringContaining(reason) };
    for (const reply of replies) expect(reply).toMatchObject({ status: 409, body: refusal });
    expect(await colleague.must("GET", path)).toEqual(before);
    expect(model.requests).toEqual([]);
  }
  return { colleague, skillPath, share, path, expectRefusal };
}

test("a withdrawn revision fills no cell until it is chosen again, but an edited one does", async () => {
  const { colleague, skillPath, path, expectRefusal } = await stoppedOnSecondRevision();
  const putIntoUse = (revision: number) =>
    me.must("POST", `${skillPath}/versions/${revision}/publish`);
  await putIntoUse(1);
  await expectRefusal("Revision 2 of the skill has been withdrawn");
  await me.must("PATCH", skillPath, { body: "Hold the cap." });
  await putIntoUse(3);
  await expectRefusal("Revision 2 of the skill has been withdrawn");

  await putIntoUse(2);
  await putIntoUse(3);
  await colleague.must("POST", `${path}/resume`);
  expect(await whenEnded(colleague, path)).toMatchObject({ status: "completed", revision: 2 });
});

test("a table goes no further once its skill is unshared or archived", async () => {
  const unshared = await stoppedOnSecondRevision();
  await me.must("DELETE", `${unshared.skillPath}/shares/${unshared.share.id}`);
  await unshared.expectRefusal("You no longer have access");

  model.always({ status: 401 });
  const { path } = await start(["rent"]);
  await me.must("DELETE", `/user-skills/${(await whenEnded(me, path)).skill_id}`);
  expect((await me.post(`${path}/resume`)).body.detail).toContain("has been archived");
});

test("any skill makes a table, but not on a model that one of its columns rules out", async () => {
  const preview = (skill_name: string) =>
    me.post("/tabular/preview-cost", { skill_name, document_ids: [short.id] });
  expect((await preview("contract-snapshot")).body.cells).toBe(10);
  expect((await preview("nda-review")).body.cells).toBe(1);
  const columns = [{ name: "a", query: "A", minimum_inference_tier: 1 }];
  const { slug } = await me.newSkill({ frontmatter_extra: { output_format: "table", columns } });
  expect((await preview(slug)).body.code).toBe("tier_below_minimum");
});

test("a table's document outlives the chat that used it, and takes its row when it is deleted", async () => {
  const lease = await me.attach("lease.txt", "The rent is 700.");
  model.always(NOT_FOUND);
  const { path } = await start(["rent"], [lease, short]);
  await whenEnded(me, path);
  const names = async () =>
    (await me.must("GET", path)).results.rows.map(
      ({ document_name }: { document_name: string }) => document_name,
    );

  const chat = `/chats/${(await me.must("POST", "/chats")).id}`;
  await me.must("POST", `${chat}/messages`, { content: "Read it", file_ids: [lease.id] });
  await me.must("DELETE", chat);
  expect(await names()).toEqual(["lease.txt", "=short.txt"]);
  await me.must("DELETE", `/files/${lease.id}`);
  expect(await names()).toEqual(["=short.txt"]);
});

test("an overload is waited out, and so is a Retry-After that a chat would only report", async () => {
  const arrivals: number[] = [];
  const busy = [
    { status: 529 },
    { status: 529 },
    { status: 429, headers: { "Retry-After": "16" } },
  ];
  for (const reply of [...busy, NOT_FOUND]) {
    model.reply(() => (arrivals.push(performance.now()), reply));
  }
  const table = await whenEnded(me, (await start(["term"])).path);
  expect(table.results.rows[0].cells.term.status).toBe("not_found");
  expect(arrivals[3]! - arrivals[2]!).toBeGreaterThan(16_000);
});

test("three people's tables do not hold up a fourth's, and one that waits says why", async () => {
  vi.stubEnv("DESKBOOK_JOB_CONCURRENCY", "1");
  const held = gate();
  model.always((request) => ({
    steps: [textOf(request).includes("Find slow") ? held.passed : "", ...NOT_FOUND.steps],
  }));
  async function tablesOf(count: number, ...names: string[]) {
    const person = await admin.newPerson();
    const columns = columnsNamed(...names);
    const skill = await person.newSkill({ frontmatter_extra: { output_format: "table", columns } });
    const { id } = await person.attach("lease.txt", "The rent is 900.");
    const input = { skill_name: skill.id, document_ids: [id] };
    const tables = [];
    for (let made = 0; made < count; made += 1) {
      const table = await person.must("POST", "/tabular/execute", input);
      tables.push({ person, path: `/tabular/executions/${table.id}` });
    }
    return tables;
  }
  const slow = [];
  for (let people = 0; people < 3; people += 1) slow.push(...(await tablesOf(3, "slow", "next")));
  await vi.waitUntil(() => model.requests.length === 8, 30_000);
  const ninth = slow[8]!;
  expect(await ninth.person.must("GET", ninth.path)).toMatchObject({
    status: "pending",
    waiting_reason: expect.stringContaining("8 other tables, runs or scans"),
  });

  const [quick] = await tablesOf(1, "quick");
  expect((await whenEnded(quick!.person, quick!.path)).status).toBe("completed");

  // The table that gave way ends too, and no cell is asked for twice.
  held.open();
  for (const { person, path } of slow) {
    expect(await whenEnded(person, path)).toMatchObject({
      status: "completed",
      waiting_reason: null,
      progress: { done: 2, failed: 0 },
    });
  }
  expect(model.requests).toHaveLength(9 * 2 + 1);
});
