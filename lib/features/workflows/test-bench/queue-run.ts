import type { RunSetup } from "@/lib/features/library/evidence/run-setup";
import { refuseIfTooMany, UNFINISHED } from "@/lib/features/workflows/runs/run";
import { enqueue } from "@/lib/server/jobs/queue";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { auditAction, type Context, type Outcome } from "@/lib/server/operation";
import type { RunSubject } from "./design-run";
import { runEvent } from "./test-run";

const TEST_RUN_STARTED = auditAction("test_run.started", "Started a test run");

/** With `documentIds` it is a calibration, which has a case for each. */
export async function queueRun(
  { db, actor }: Context,
  { skill, revision, baseline }: RunSubject,
  setup: RunSetup,
  documentIds?: string[],
): Promise<Outcome<{ id: string }>> {
  refuseIfTooMany(await db.testRun.count({ where: { userId: actor.id, ...UNFINISHED } }), "runs");
  const repeats = [...Array(setup.repeats).keys()];
  const answers = (documentIds ?? setup.cases).flatMap((_, caseIndex) =>
    repeats.flatMap((repeat) =>
      setup.arms.map((_, arm) => ({
        caseIndex,
        repeat,
        arm,
        documentId: documentIds?.[caseIndex],
      })),
    ),
  );
  const run = await db.testRun.create({
    data: {
      userId: actor.id,
      revisionId: revision.id,
      baselineRevisionId: baseline?.id,
      calibration: documentIds !== undefined,
      setup,
      answers: { createMany: { data: answers } },
    },
  });
  await enqueue(db, "test_run", run.id, actor.id);
  const started = runEvent(TEST_RUN_STARTED, run, {
    skill_id: skill.id,
    revision: revision.number,
    digest: revision.digest,
    models: [...new Set(setup.arms.map(({ model }) => model.name))],
    grader: setup.grader?.name ?? null,
    answers: answers.length,
    ...(documentIds && { file_ids: documentIds }),
  });
  return { result: { id: run.id }, events: [started], afterCommit: wakeWorker };
}
