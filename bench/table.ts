import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import type { TableDetail } from "@/lib/features/workflows/tables/get-table";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { npmStart } from "@/test/support/launch";
import { startThrowawayPostgres } from "@/test/support/postgres";
import { startScriptedModel } from "@/test/support/scripted-model";

// Fills a grid of 200 × 10 twice: timed, and then through 429s and a kill -9.

const [DOCUMENTS, COLUMNS, AT_ONCE, LATENCY_MS] = [200, 10, 16, 500];

const [server, model] = await Promise.all([startThrowawayPostgres(), startScriptedModel()]);
const settings = {
  DATABASE_URL: server.url,
  DESKBOOK_SECRET: "the same after a restart",
  DESKBOOK_ADMIN_EMAIL: ADMIN.email,
  DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
  OPENAI_BASE_URL: model.url,
  DESKBOOK_MODEL: "scripted",
  DESKBOOK_JOB_CONCURRENCY: String(AT_ONCE),
};
let app = npmStart(settings);
try {
  const url = await app.ready();
  const admin = await new ApiClient(url).signIn(ADMIN);
  const columns = Array.from({ length: COLUMNS }, (_, index) => ({
    name: `c${index}`,
    query: "Which?",
  }));
  const skill = await admin.newSkill({ frontmatter_extra: { output_format: "table", columns } });
  const document_ids: string[] = [];
  for (let row = 0; row < DOCUMENTS; row += 1) {
    const text = `${"The parties agree to a fictional term.\n".repeat(500)}This is lease ${row}.`;
    document_ids.push((await admin.attach(`${row}.txt`, text)).id);
  }

  async function fill(faults: boolean): Promise<void> {
    const answered: string[] = [];
    model.reset();
    model.always(({ body }) => {
      if (faults && model.requests.length % 7 === 0) return { status: 429 };
      const [, quote = "", column] =
        /(This is lease \d+)[^]*Column: (\w+)/.exec(body.messages.at(-1)?.content ?? "") ?? [];
      answered.push(`${quote} ${column}`);
      const cell = { found: true, answer: answered.at(-1), quotes: [quote] };
      return { steps: [sleep(faults ? 20 : LATENCY_MS), JSON.stringify(cell)] };
    });
    const began = performance.now();
    const { id } = await admin.must("POST", "/tabular/execute", {
      skill_name: skill.id,
      document_ids,
    });
    const path = `/tabular/executions/${id}`;
    if (faults) {
      while (answered.length < (DOCUMENTS * COLUMNS) / 2) await sleep(20);
      app.signalGroup("SIGKILL");
      await app.closed;
      await (app = npmStart({ ...settings, PORT: new URL(url).port })).ready();
    }
    while (["pending", "running"].includes((await admin.must("GET", `${path}?limit=1`)).status))
      await sleep(500);
    const seconds = (performance.now() - began) / 1000;

    const { results }: TableDetail = await admin.must("GET", path);
    deepStrictEqual(
      results.rows.map(({ cells }) => Object.values(cells).map(({ value }) => value)),
      document_ids.map((_, row) => columns.map(({ name }) => `This is lease ${row} ${name}`)),
    );
    const twice = answered.length - new Set(answered).size;
    const baseline = (LATENCY_MS * DOCUMENTS * COLUMNS) / AT_ONCE / 1000;
    console.log(
      faults
        ? `With faults: every cell right, ${model.requests.length - answered.length} requests refused, ${twice} in flight at the kill asked again.`
        : `Without: ${seconds.toFixed(1)} s, ${(seconds / baseline).toFixed(2)}× latency × cells ÷ concurrency, ${twice} asked twice.`,
    );
    if (twice > (faults ? AT_ONCE : 0)) throw new Error("A finished cell was asked for again.");
  }
  await fill(false);
  await fill(true);
} finally {
  await app.stop();
  await server.stop().finally(model.stop);
}
