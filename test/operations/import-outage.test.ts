import { afterAll, afterEach, expect, test, vi } from "vitest";
import type { ImportItem } from "@/lib/features/workflows/exchange/plan-import";
import { closeDatabase } from "@/lib/server/database";
import { openDatabaseLine } from "@/test/support/database-line";
import { admin } from "./deployment";

const line = await openDatabaseLine(process.env.DATABASE_URL!);
await closeDatabase();
process.env.DATABASE_URL = line.url;
afterAll(() => line.cut());
afterEach(async () => {
  vi.useRealTimers();
  await line.mend();
});

const NAMES = [..."abcdef"];
const SHEET = { "a.csv": ["Name,Prompt", ...NAMES.map((name) => `${name},Write it.`)].join("\n") };

/** Cuts the line to the database once the first skill is in. */
async function importThroughOutage(meanwhile: () => void) {
  const me = await admin.newPerson();
  const response = await me.upload(SHEET, "on_conflict=rename", { Accept: "application/x-ndjson" });
  const items: ImportItem[] = [];
  for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
    if (items.push(JSON.parse(text)) > 1) continue;
    line.cut();
    meanwhile();
  }
  return { me, items };
}

test("an import waits out a short outage, and stores each skill once", async () => {
  const { me, items } = await importThroughOutage(() => setTimeout(line.mend, 700));
  expect(items.map(({ slug, status }) => `${slug} ${status}`)).toEqual(
    NAMES.map((name) => `${name} created`),
  );
  expect((await me.get("/user-skills")).body).toHaveLength(NAMES.length);
});

test("in a long one it stops once, and a second import finishes the job", async () => {
  let clock: NodeJS.Timeout | undefined;
  const { me, items } = await importThroughOutage(() => {
    vi.useFakeTimers({ toFake: ["Date"] });
    clock = setInterval(() => vi.setSystemTime(Date.now() + 20_000), 100);
  });
  clearInterval(clock);
  vi.useRealTimers();
  expect(items.filter(({ status }) => status === "failed")).toEqual([items.at(-1)]);
  expect(items.at(-1)!.diagnostics).toMatchObject([{ code: "import_stopped" }]);

  await line.mend();
  await (await me.upload(SHEET)).json();
  expect((await me.get("/user-skills")).body).toHaveLength(NAMES.length);
});
