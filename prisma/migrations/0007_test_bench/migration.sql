CREATE TYPE "run_status" AS ENUM ('pending', 'running', 'completed', 'failed', 'cancelled');

CREATE TYPE "test_answer_status" AS ENUM ('waiting', 'answered', 'graded');

ALTER TABLE "teams" ADD COLUMN     "requires_tests" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "test_runs" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "revision_id" UUID NOT NULL,
    "baseline_revision_id" UUID,
    "calibration" BOOLEAN NOT NULL DEFAULT false,
    "setup" JSONB NOT NULL,
    "status" "run_status" NOT NULL DEFAULT 'pending',
    "error" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "test_runs_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "test_answers" (
    "id" UUID NOT NULL,
    "run_id" UUID NOT NULL,
    "arm" INTEGER NOT NULL,
    "case_index" INTEGER NOT NULL,
    "repeat" INTEGER NOT NULL,
    "document_id" UUID,
    "status" "test_answer_status" NOT NULL DEFAULT 'waiting',
    "output" TEXT NOT NULL DEFAULT '',
    "error" TEXT,
    "checks" JSONB NOT NULL DEFAULT '[]',
    "findings" JSONB,
    "input_tokens" INTEGER,
    "output_tokens" INTEGER,
    "milliseconds" INTEGER,
    "cost" DOUBLE PRECISION,

    CONSTRAINT "test_answers_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "test_runs_revision_id_idx" ON "test_runs"("revision_id");

CREATE INDEX "test_runs_user_id_idx" ON "test_runs"("user_id");

CREATE INDEX "test_answers_document_id_idx" ON "test_answers"("document_id");

CREATE UNIQUE INDEX "test_answers_run_id_case_index_repeat_arm_key" ON "test_answers"("run_id", "case_index", "repeat", "arm");

ALTER TABLE "test_runs" ADD CONSTRAINT "test_runs_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "test_runs" ADD CONSTRAINT "test_runs_revision_id_fkey" FOREIGN KEY ("revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "test_runs" ADD CONSTRAINT "test_runs_baseline_revision_id_fkey" FOREIGN KEY ("baseline_revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "test_answers" ADD CONSTRAINT "test_answers_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "test_runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "test_answers" ADD CONSTRAINT "test_answers_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

