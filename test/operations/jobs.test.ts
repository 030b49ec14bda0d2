import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { database } from "@/lib/server/database";
import { cancelJob, enqueue, takeNextJob, whyWaiting } from "@/lib/server/jobs/queue";
import { type JobHandler, startWorker, wakeWorker } from "@/lib/server/jobs/worker";
import { gate } from "../support/scripted-model";
import "./deployment";

const db = database();
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 20 });
const drained = () => eventually(async () => expect(await db.job.count()).toBe(0));

function work(run: JobHandler["run"], giveUp: JobHandler["giveUp"] = async () => undefined) {
  const stop = startWorker({ test_run: { run, giveUp } });
  onTestFinished(stop);
  return stop;
}

test("two workers share the jobs, and each is done once", async () => {
  const [ids, done] = [Array.from({ length: 30 }, () => randomUUID()), [] as string[]];
  for (const id of ids) await enqueue(db, "test_run", id, null);
  [1, 2].forEach(() => work(async ({ subjectId }) => void done.push(subjectId)));
  await drained();
  expect(done.sort()).toEqual(ids.sort());
});

test("a job that is asked for while it runs is run again", async () => {
  const [id, held] = [randomUUID(), gate()];
  const run = vi.fn(() => held.passed.then(() => undefined));
  await enqueue(db, "test_run", id, null);
  work(run);
  await eventually(() => expect(run).toHaveBeenCalledOnce());
  await enqueue(db, "test_run", id, null);
  held.open();
  await drained();
  expect(run).toHaveBeenCalledTimes(2);
});

test.each(["cancelled", "taken over"])("a job that was %s can store nothing", async (fate) => {
  const [id, started, held, ended] = [randomUUID(), gate(), gate(), gate()];
  let stored = false;
  await enqueue(db, "test_run", id, null);
  work(async ({ hold }) => {
    started.open();
    await held.passed;
    await db.$transaction((tx) => hold(tx).then(() => (stored = true))).finally(ended.open);
    return undefined;
  });
  await started.passed;
  if (fate === "cancelled") await cancelJob(db, "test_run", id);
  else await db.job.updateMany({ data: { lease: randomUUID() } });
  held.open();
  await ended.passed;
  expect(stored).toBe(false);
  await db.job.deleteMany();
});

test("stopping a worker hands its job back at once", async () => {
  const started = gate();
  await enqueue(db, "test_run", randomUUID(), null);
  const stop = work(({ signal }) => {
    started.open();
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  });
  await started.passed;
  await stop();
  expect(await takeNextJob(["test_run"])).toMatchObject({ failures: 0 });
  await db.job.deleteMany();
});

test("a job that keeps throwing is given up after five tries", async () => {
  const run = vi.fn(() => Promise.reject(new Error("A bug")));
  const giveUp = vi.fn(async () => undefined);
  await enqueue(db, "test_run", randomUUID(), null);
  work(run, giveUp);
  await eventually(async () => {
    await db.job.updateMany({ data: { runAt: new Date(0) } });
    wakeWorker();
    expect(giveUp).toHaveBeenCalledOnce();
  });
  expect(run).toHaveBeenCalledTimes(5);
  await drained();
});

test("a free slot goes to whoever has fewest, and then to whoever has waited longest", async () => {
  const [ada, ben, cy] = [randomUUID(), randomUUID(), randomUUID()];
  for (const [place, userId] of [ada, ada, ada, ben, ben, cy].entries()) {
    await db.job.create({
      data: { kind: "test_run", subjectId: randomUUID(), userId, runAt: new Date(place) },
    });
  }
  const served = [];
  for (let job; (job = await takeNextJob(["test_run"]));) served.push(job.userId);
  expect(served).toEqual([ada, ben, cy, ada, ben, ada]);
  await db.job.deleteMany();
});

test("a job that is waiting to be tried again says so", async () => {
  const id = randomUUID();
  await enqueue(db, "test_run", id, null);
  expect(await whyWaiting(db, "test_run", id)).toBeNull();
  await db.job.updateMany({ data: { failures: 1 } });
  expect(await whyWaiting(db, "test_run", id)).toMatch(/tried again/);
  await db.job.deleteMany();
});
