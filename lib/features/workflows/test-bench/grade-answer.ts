import { Refusal } from "@/lib/core/errors";
import type { Format } from "@/lib/core/output-formats/structure";
import { readCheck } from "@/lib/core/test-cases/checks";
import {
  type Grade,
  GRADER_INSTRUCTIONS,
  gradingRequest,
  notGraded,
  readGrades,
} from "@/lib/core/test-cases/grading";
import type { CheckResult } from "@/lib/core/test-cases/results";
import { runCheck } from "@/lib/core/test-cases/run-check";
import { clearPinned } from "@/lib/features/chat/models/clear-model";
import { askModel, patiently } from "@/lib/features/chat/runtime/ask-model";
import { contentsOf } from "@/lib/features/chat/runtime/turns";
import type { PinnedModel } from "@/lib/features/identity/organization/pinned-model";
import type { Db } from "@/lib/server/database";
import type { Trial } from "./plan-answer";

interface Grading {
  trial: Trial;
  answer: string;
  format: Format;
  grader: PinnedModel | null;
  stop: AbortSignal;
}

export async function gradeAnswer(
  db: Db,
  checks: string[],
  grading: Grading,
): Promise<CheckResult[]> {
  const outcomes = checks.map((text) => runCheck(readCheck(text), grading.answer, grading.format));
  const grades = await askGrader(
    db,
    checks.filter((_, index) => !outcomes[index]),
    grading,
  );
  return checks.map((text, index) => {
    const outcome = outcomes[index];
    if (outcome) return { text, method: "mechanical", evidence: "", ...outcome };
    return { text, method: "model", ...(grades.shift() as Grade) };
  });
}

/** Even "does not contain" must not pass for want of an answer. */
export function unanswered(checks: string[]): CheckResult[] {
  return checks.map((text) => ({
    text,
    method: readCheck(text).kind === "judgment" ? "model" : "mechanical",
    ...notGraded("There was no whole answer to check."),
  }));
}

async function askGrader(
  db: Db,
  statements: string[],
  { trial, answer, grader, stop }: Grading,
): Promise<Grade[]> {
  const failed = (why: string): Grade[] =>
    statements.map(() => notGraded(`The grader failed. ${why}`));
  if (statements.length === 0 || !grader) return failed("None was chosen.");

  const message = {
    ...trial.question,
    content: gradingRequest(trial.question.content, answer, statements),
  };
  const question = { system: { text: GRADER_INSTRUCTIONS, from: [] }, message, stop };
  try {
    const model = await clearPinned(db, grader, contentsOf([message]));
    const reply = await patiently(() => askModel(db, model, question), stop);
    stop.throwIfAborted();
    if (reply.status === "failed") return failed(reply.detail);
    return readGrades(reply.text, answer, statements.length);
  } catch (error) {
    return failed(Refusal.only(error).problem.detail);
  }
}
