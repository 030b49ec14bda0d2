CREATE TYPE "rule_source_kind" AS ENUM ('template', 'contracts');

CREATE TYPE "rule_source_status" AS ENUM ('waiting', 'read', 'failed');

ALTER TABLE "drafts" ADD COLUMN "rule_drafting_id" UUID, ADD COLUMN "source_file_id" UUID;

CREATE TABLE "rule_draftings" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "kind" "rule_source_kind" NOT NULL,
    "model" TEXT NOT NULL,
    "system_prompt" TEXT NOT NULL,
    "status" "run_status" NOT NULL DEFAULT 'pending',
    "error" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "rule_draftings_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "rule_sources" (
    "drafting_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "document_id" UUID NOT NULL,
    "status" "rule_source_status" NOT NULL DEFAULT 'waiting',
    "error" TEXT,
    "read_to" INTEGER NOT NULL DEFAULT 0,
    "reading" INTEGER,
    "terms" JSONB NOT NULL DEFAULT '[]',
    "set_aside" JSONB NOT NULL DEFAULT '[]',
    "model" TEXT,
    "tier" INTEGER,
    "input_tokens" INTEGER NOT NULL DEFAULT 0,
    "output_tokens" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "rule_sources_pkey" PRIMARY KEY ("drafting_id","number")
);

CREATE INDEX "rule_draftings_user_id_idx" ON "rule_draftings"("user_id");

CREATE INDEX "rule_sources_document_id_idx" ON "rule_sources"("document_id");

CREATE INDEX "drafts_rule_drafting_id_idx" ON "drafts"("rule_drafting_id");

ALTER TABLE "drafts" ADD CONSTRAINT "drafts_source_file_id_fkey" FOREIGN KEY ("source_file_id") REFERENCES "documents"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "drafts" ADD CONSTRAINT "drafts_rule_drafting_id_fkey" FOREIGN KEY ("rule_drafting_id") REFERENCES "rule_draftings"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "rule_draftings" ADD CONSTRAINT "rule_draftings_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "rule_sources" ADD CONSTRAINT "rule_sources_drafting_id_fkey" FOREIGN KEY ("drafting_id") REFERENCES "rule_draftings"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "rule_sources" ADD CONSTRAINT "rule_sources_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Its prompt holds a note that the attorney typed about those files.
CREATE FUNCTION forget_empty_drafting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM rule_draftings
    WHERE id = OLD.drafting_id AND NOT EXISTS (SELECT FROM rule_sources WHERE drafting_id = OLD.drafting_id);
    RETURN NULL;
END;
$$;

CREATE TRIGGER "rule_sources_forget_drafting" AFTER DELETE ON "rule_sources"
    FOR EACH ROW EXECUTE FUNCTION forget_empty_drafting();

-- Existing rows. A model's draft with one document among its origins was drafted from that one.
UPDATE drafts d SET source_file_id = (
    SELECT (array_agg(f.id))[1] FROM origins o JOIN documents f ON f.id = o.source_id
    WHERE o.holder_kind = 'draft' AND o.holder_id = d.id AND NOT o.in_cases AND f.user_id = d.user_id
    HAVING count(*) = 1)
WHERE note = 'Drafted by a model from a playbook';
