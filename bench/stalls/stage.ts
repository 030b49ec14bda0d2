import { deepStrictEqual, ok } from "node:assert";
import { type ChildProcess, fork } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { openDatabaseLine } from "@/test/support/database-line";
import { npmStart } from "@/test/support/launch";
import { createDatabase } from "@/test/support/postgres";
import { type ScriptedModel, startScriptedModel } from "@/test/support/scripted-model";
import type { Check } from "./probe";

export interface Case {
  settings?: Record<string, string>;
  /** The database is then behind a proxy, and the health check may say 503. */
  hasOutage?: true;
  /** Throws if the outcome is wrong. */
  play: (stage: Stage) => Promise<void>;
}

export interface Stage {
  admin: ApiClient;
  model: ScriptedModel;
  temporaryFolder: string;
  /** Times the health check for as long as the work lasts. */
  watch: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** The times since this was last called, in milliseconds. */
  takeWaits: () => number[];
  /** Cuts the database off at once, and resolves when it is back. */
  outage: () => Promise<void>;
  kill: () => Promise<void>;
  restart: () => Promise<void>;
  /** Throws unless the log is JSON, with no error in it. */
  checkLog: () => void;
}

const OUTAGE_MS = 5000;
const PATIENCE_MS = 120_000;

/** Gives a case a new process of the production build, on an empty database. */
export async function onStage<Result>(
  serverUrl: string,
  { settings, hasOutage }: Case,
  use: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  const databaseUrl = await createDatabase(serverUrl);
  const [line, model] = [await openDatabaseLine(databaseUrl), await startScriptedModel()];
  const temporaryFolder = await mkdtemp(path.join(tmpdir(), "deskbook-stalls-"));
  const environment = {
    DATABASE_URL: hasOutage ? line.url : databaseUrl,
    DESKBOOK_SECRET: "the same after a restart",
    DESKBOOK_ADMIN_EMAIL: ADMIN.email,
    DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
    OPENAI_BASE_URL: model.url,
    DESKBOOK_MODEL: "scripted",
    TMPDIR: temporaryFolder,
    ...settings,
  };
  let app = npmStart(environment);
  try {
    const url = await app.ready();
    const checks: Check[] = [];
    return await use({
      admin: await new ApiClient(url).signIn(ADMIN),
      model,
      temporaryFolder,
      async watch(work) {
        const probe = fork(path.join(import.meta.dirname, "probe.ts"), [`${url}/api/health`]);
        await messageFrom(probe);
        const result = await work().finally(async () => {
          probe.send("stop");
          checks.push(...((await messageFrom(probe)) as Check[]));
        });
        const allowed = hasOutage ? [200, 503] : [200];
        const odd = checks.find(({ status }) => !allowed.includes(status));
        ok(!odd, `The health check gave ${odd?.status}.`);
        return result;
      },
      takeWaits: () => checks.splice(0).map(({ ms }) => ms),
      async outage() {
        line.cut();
        await sleep(OUTAGE_MS);
        await line.mend();
      },
      async kill() {
        app.signalGroup("SIGKILL");
        await app.closed;
      },
      async restart() {
        app = npmStart({ ...environment, PORT: new URL(url).port });
        await app.ready();
      },
      checkLog() {
        const [, afterBanner = ""] = app.output().split(/Press Ctrl-C.*/);
        const isAmiss = (text: string): boolean => text !== "" && !/^\{"level":[1-4]0,/.test(text);
        deepStrictEqual(afterBanner.split("\n").filter(isAmiss), []);
      },
    });
  } finally {
    await app.stop();
    line.cut();
    model.stop();
    await rm(temporaryFolder, { recursive: true });
  }
}

function messageFrom(probe: ChildProcess): Promise<unknown> {
  return new Promise((resolve, reject) => {
    probe.once("message", resolve);
    for (const ending of ["disconnect", "error"]) {
      probe.once(ending, () => reject(new Error("A health check got no answer.")));
    }
  });
}

export async function until(what: string, test: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await test())) {
    ok(Date.now() < deadline, `Gave up waiting until ${what}.`);
    await sleep(250);
  }
}
