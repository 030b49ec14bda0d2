import { deepStrictEqual, doesNotMatch, match, ok, strictEqual } from "node:assert";
import { readdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { ImportItem } from "@/lib/features/workflows/exchange/plan-import";
import { type ApiClient, skillFields } from "@/test/support/api-client";
import { gate, type Step } from "@/test/support/scripted-model";
import { newChat, prose, times, zipOfSkills } from "./material";
import { type Case, until } from "./stage";

const IMPORTED = 600;

function streamAnswer(person: ApiClient, chat: string): Promise<Response> {
  return person.raw("POST", `${chat}/messages`, JSON.stringify({ content: "Go.", stream: true }));
}

/** Resolves once the import is under way, with its lines to come. */
async function beginImport(person: ApiClient, zip: Buffer): Promise<{ lines: Promise<string[]> }> {
  const response = await person.upload({ "skills.zip": zip }, "", {
    Accept: "application/x-ndjson",
  });
  const lines = response.text().then(
    (text) => text.trim().split("\n"),
    () => [],
  );
  await until("some skills are stored", async () => {
    return (await person.must("GET", "/user-skills?limit=10")).length === 10;
  });
  return { lines };
}

export const outageAnswers: Case = {
  hasOutage: true,
  async play({ admin, model, watch, outage }) {
    const [held, start, end] = [gate(), prose(40, 1), ` ${prose(20, 2)}`];
    model.always({ steps: [start, held.passed, end] });
    const chats = await Promise.all(times(10, () => newChat(admin)));

    const streams = await watch(async () => {
      const responses = await Promise.all(chats.map((chat) => streamAnswer(admin, chat)));
      await until("the model has every question", () => model.requests.length === chats.length);
      const over = outage();
      held.open();
      const save = await admin.post("/user-skills", skillFields());
      await over;
      strictEqual(save.status, 503);
      return Promise.all(responses.map((response) => response.text()));
    });
    for (const stream of streams) match(stream, /"type":"complete".*\n\ndata: \[DONE\]/);
    for (const chat of chats) {
      const { status, content } = (await admin.must("GET", chat)).messages[1];
      deepStrictEqual([status, content], ["complete", start + end]);
    }
  },
};

export const outageImport: Case = {
  hasOutage: true,
  async play({ admin, watch, outage }) {
    const zip = await zipOfSkills(IMPORTED);
    const lines = await watch(async () => {
      const running = await beginImport(admin, zip);
      const early = await Promise.race([running.lines, sleep(0)]);
      ok(!early, "The import ended before the outage.");
      await outage();
      return running.lines;
    });
    doesNotMatch(lines.join("\n"), /internal_error/);
    const stored = lines.filter((line) => (JSON.parse(line) as ImportItem).status === "created");
    strictEqual(stored.length, IMPORTED);
  },
};

export const endlessStream: Case = {
  async play({ admin, model, watch }) {
    const chat = await newChat(admin);
    const answer = async (): Promise<{ status: string; error: { detail: string } | null }> =>
      (await admin.must("GET", chat)).messages[1];

    await watch(async () => {
      // 1,500 deltas a second for a minute, which is twice the limit, and then no ending.
      const tenths = times(600, (tenth): Step[] => [
        sleep(tenth * 100, null, { ref: false }),
        ...times(150, () => "the clause "),
      ]);
      model.reply({ steps: [...tenths.flat(), gate().passed] });
      await (await streamAnswer(admin, chat)).body?.cancel();
      await until("the answer is cut off", async () => (await answer()).status !== "streaming");
      model.reply("Briefly, then.");
      await admin.must("POST", `${chat}/messages`, { content: "Shorter, please." });
    });
    match((await answer()).error?.detail ?? "", /cut off/);
  },
};

export const killedUpload: Case = {
  async play({ admin, watch, kill, restart, temporaryFolder }) {
    const uploads = async (): Promise<string[]> =>
      (await readdir(temporaryFolder)).filter((name) => name.includes("-upload-"));
    const zip = await zipOfSkills(5 * IMPORTED);
    await watch(() => beginImport(admin, zip));
    await kill();
    strictEqual((await uploads()).length, 1, "The kill left no upload to remove.");
    await restart();
    await watch(() => admin.must("GET", "/user-skills"));
    deepStrictEqual(await uploads(), []);
  },
};
