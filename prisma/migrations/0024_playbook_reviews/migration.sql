-- A playbook runs as a table. Each of its rows is a review, and each cell a verdict.
CREATE TYPE "verdict" AS ENUM ('meets', 'fallback', 'breaches', 'missing');

ALTER TABLE "table_runs" ADD COLUMN "contract_id" UUID;

CREATE INDEX "table_runs_contract_id_idx" ON "table_runs"("contract_id");

ALTER TABLE "table_runs" ADD CONSTRAINT "table_runs_contract_id_fkey" FOREIGN KEY ("contract_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "table_cells"
    ADD COLUMN "verdict" "verdict",
    ADD COLUMN "fallback" INTEGER,
    ADD COLUMN "overruled" "verdict",
    ADD COLUMN "overruled_fallback" INTEGER,
    ADD COLUMN "clause" JSONB,
    ADD COLUMN "change" JSONB;

CREATE TABLE "playbook_reviews" (
    "id" UUID NOT NULL,
    "run_id" UUID NOT NULL,
    "document_id" UUID NOT NULL,

    CONSTRAINT "playbook_reviews_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "playbook_reviews_run_id_document_id_key" ON "playbook_reviews"("run_id", "document_id");
CREATE INDEX "playbook_reviews_document_id_idx" ON "playbook_reviews"("document_id");

ALTER TABLE "playbook_reviews" ADD CONSTRAINT "playbook_reviews_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "table_runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "playbook_reviews" ADD CONSTRAINT "playbook_reviews_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "playbook_receipts" (
    "review_id" UUID NOT NULL,
    "model" TEXT NOT NULL,
    "tier" INTEGER NOT NULL,
    "prompt_sha256" TEXT NOT NULL,
    "system_prompt" TEXT NOT NULL,
    "provider" TEXT NOT NULL,
    "provider_model" TEXT NOT NULL,
    "requests" INTEGER NOT NULL,
    "input_tokens" INTEGER,
    "output_tokens" INTEGER,
    "cost" DOUBLE PRECISION,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "playbook_receipts_pkey" PRIMARY KEY ("review_id","model","tier","prompt_sha256")
);

ALTER TABLE "playbook_receipts" ADD CONSTRAINT "playbook_receipts_review_id_fkey" FOREIGN KEY ("review_id") REFERENCES "playbook_reviews"("id") ON DELETE CASCADE ON UPDATE CASCADE;
