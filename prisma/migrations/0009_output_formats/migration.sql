CREATE TYPE "cell_status" AS ENUM ('waiting', 'skipped', 'found', 'not_found', 'failed');

ALTER TABLE "messages" ADD COLUMN     "citations" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "decisions" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "format" TEXT,
ADD COLUMN     "redline" JSONB;

ALTER TABLE "models" ADD COLUMN     "is_judge" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "table_runs" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "revision_id" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "columns" JSONB NOT NULL,
    "inputs" JSONB NOT NULL,
    "status" "run_status" NOT NULL DEFAULT 'pending',
    "error" TEXT,
    "notices" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "table_runs_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "table_cells" (
    "run_id" UUID NOT NULL,
    "row" INTEGER NOT NULL,
    "column" INTEGER NOT NULL,
    "document_id" UUID NOT NULL,
    "status" "cell_status" NOT NULL DEFAULT 'waiting',
    "value" TEXT,
    "citations" JSONB NOT NULL DEFAULT '[]',
    "error" TEXT,

    CONSTRAINT "table_cells_pkey" PRIMARY KEY ("run_id","row","column")
);

CREATE INDEX "table_runs_user_id_idx" ON "table_runs"("user_id");

CREATE INDEX "table_cells_document_id_idx" ON "table_cells"("document_id");

ALTER TABLE "table_runs" ADD CONSTRAINT "table_runs_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "table_runs" ADD CONSTRAINT "table_runs_revision_id_fkey" FOREIGN KEY ("revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "table_cells" ADD CONSTRAINT "table_cells_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "table_runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "table_cells" ADD CONSTRAINT "table_cells_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

