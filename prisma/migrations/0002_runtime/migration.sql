-- CreateEnum
CREATE TYPE "provider" AS ENUM ('openai', 'azure', 'anthropic', 'ollama', 'compatible');

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "attached_by" ADD VALUE 'always';
ALTER TYPE "attached_by" ADD VALUE 'model';

-- AlterTable
ALTER TABLE "skills" ADD COLUMN     "always_apply" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "derivation" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "model_invocable" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "tier_floor" INTEGER;

-- AlterTable
ALTER TABLE "chats" ADD COLUMN     "model" TEXT,
ADD COLUMN     "own_floor" INTEGER;

-- AlterTable
ALTER TABLE "messages" ADD COLUMN     "error_fields" JSONB,
ADD COLUMN     "notices" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "skill_switches" (
    "user_id" UUID NOT NULL,
    "skill_id" UUID NOT NULL,
    "enabled" BOOLEAN NOT NULL,

    CONSTRAINT "skill_switches_pkey" PRIMARY KEY ("user_id","skill_id")
);

-- CreateTable
CREATE TABLE "documents" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "locations" JSONB NOT NULL,
    "pages" INTEGER,
    "notices" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "documents_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "message_documents" (
    "message_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "document_id" UUID NOT NULL,

    CONSTRAINT "message_documents_pkey" PRIMARY KEY ("message_id","position")
);

-- CreateTable
CREATE TABLE "receipts" (
    "message_id" UUID NOT NULL,
    "system_prompt" TEXT NOT NULL,
    "prompt_sha256" TEXT NOT NULL,
    "profile_revision" INTEGER,
    "tools" TEXT[],
    "provider" TEXT NOT NULL,
    "provider_model" TEXT NOT NULL,
    "cost" DOUBLE PRECISION,

    CONSTRAINT "receipts_pkey" PRIMARY KEY ("message_id")
);

-- CreateTable
CREATE TABLE "reference_reads" (
    "id" BIGSERIAL NOT NULL,
    "message_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "offset" INTEGER NOT NULL,
    "end_offset" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reference_reads_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "models" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "provider" "provider" NOT NULL,
    "base_url" TEXT NOT NULL,
    "provider_model" TEXT NOT NULL,
    "sealed_key" TEXT,
    "tier" INTEGER NOT NULL,
    "context_tokens" INTEGER NOT NULL,
    "supports_tools" BOOLEAN NOT NULL,
    "input_price" DOUBLE PRECISION,
    "output_price" DOUBLE PRECISION,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "models_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "organization" (
    "id" INTEGER NOT NULL,
    "default_model_id" UUID,
    "tier_floor" INTEGER,
    "operator_instructions" TEXT NOT NULL DEFAULT '',
    "reference_reads" BOOLEAN NOT NULL DEFAULT true,
    "catalogue_budget" INTEGER NOT NULL DEFAULT 9992,

    CONSTRAINT "organization_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "profile_revisions" (
    "number" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "author_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "profile_revisions_pkey" PRIMARY KEY ("number")
);

-- CreateIndex
CREATE INDEX "documents_user_id_created_at_idx" ON "documents"("user_id", "created_at");

-- CreateIndex
CREATE INDEX "message_documents_document_id_idx" ON "message_documents"("document_id");

-- CreateIndex
CREATE INDEX "reference_reads_message_id_idx" ON "reference_reads"("message_id");

-- CreateIndex
CREATE UNIQUE INDEX "models_name_key" ON "models"("name");

-- CreateIndex
CREATE INDEX "message_skills_revision_id_idx" ON "message_skills"("revision_id");

-- AddForeignKey
ALTER TABLE "skill_switches" ADD CONSTRAINT "skill_switches_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "skill_switches" ADD CONSTRAINT "skill_switches_skill_id_fkey" FOREIGN KEY ("skill_id") REFERENCES "skills"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "documents" ADD CONSTRAINT "documents_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "message_documents" ADD CONSTRAINT "message_documents_message_id_fkey" FOREIGN KEY ("message_id") REFERENCES "messages"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "message_documents" ADD CONSTRAINT "message_documents_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_message_id_fkey" FOREIGN KEY ("message_id") REFERENCES "messages"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reference_reads" ADD CONSTRAINT "reference_reads_message_id_fkey" FOREIGN KEY ("message_id") REFERENCES "messages"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "organization" ADD CONSTRAINT "organization_default_model_id_fkey" FOREIGN KEY ("default_model_id") REFERENCES "models"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "profile_revisions" ADD CONSTRAINT "profile_revisions_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;


-- What follows cannot be said in schema.prisma.

ALTER TABLE "models" ADD CONSTRAINT "models_tier_range" CHECK (tier BETWEEN 1 AND 5);

ALTER TABLE "organization" ADD CONSTRAINT "organization_one_row" CHECK (id = 1);

CREATE TRIGGER "profile_revisions_immutable" BEFORE UPDATE OR DELETE OR TRUNCATE ON "profile_revisions"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('revisions are immutable');

INSERT INTO "organization" (id) VALUES (1);
