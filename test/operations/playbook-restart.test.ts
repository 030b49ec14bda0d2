import { expect, onTestFinished, test, vi } from "vitest";
import { startJobs } from "@/lib/features/workflows/deployment/start-jobs";
import { gate } from "../support/scripted-model";
import { answer, me, startReview, topicOf, USUAL, verdictsIn } from "./playbook-firm";
import { model } from "./scripted-chat";

test("a review goes on after a restart, and asks again only about what it had not stored", async () => {
  vi.stubEnv("DESKBOOK_JOB_CONCURRENCY", "1");
  answer({ ...USUAL, Purpose: { steps: ['{"verdict": "meets", ', gate().passed] } });
  const stop = startJobs();
  const path = await startReview();
  await vi.waitUntil(() => model.requests.length === 3, 30_000);
  await stop();
  const between = await me.must("GET", path);
  expect(between.status).toBe("running");
  expect(verdictsIn(between)).toEqual(["fallback", "breaches", ...Array(3).fill("unchecked")]);

  model.reset();
  answer(USUAL);
  onTestFinished(startJobs());
  await vi.waitUntil(async () => (await me.must("GET", path)).status === "completed", 30_000);
  const after = await me.must("GET", path);
  expect(verdictsIn(after)).toEqual(["fallback", "breaches", "meets", "missing", "missing"]);
  expect(model.requests.map(topicOf)).toEqual(["Purpose", "Return", "Poaching"]);
  expect((await me.must("GET", `${path}/receipt`)).sent).toMatchObject([{ requests: 6 }]);
});
