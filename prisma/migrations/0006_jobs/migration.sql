-- CreateEnum
CREATE TYPE "judge_rule" AS ENUM ('strict', 'majority');

-- AlterTable
ALTER TABLE "organization" ADD COLUMN     "feeds_enabled" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "floored_skills_leave" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "judge_rule" "judge_rule" NOT NULL DEFAULT 'strict';

-- CreateTable
CREATE TABLE "jobs" (
    "kind" TEXT NOT NULL,
    "subject_id" UUID NOT NULL,
    "run_at" TIMESTAMPTZ(3) NOT NULL,
    "requests" INTEGER NOT NULL DEFAULT 1,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "lease" UUID,
    "lease_until" TIMESTAMPTZ(3),

    CONSTRAINT "jobs_pkey" PRIMARY KEY ("kind","subject_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "jobs_lease_key" ON "jobs"("lease");

-- CreateIndex
CREATE INDEX "jobs_run_at_idx" ON "jobs"("run_at");

