CREATE TYPE "reading_status" AS ENUM ('pending', 'running', 'completed', 'failed');

ALTER TYPE "cell_status" ADD VALUE 'unsure' AFTER 'not_found';

-- Every stored document gets reader version 0, and so is read again when it is next used.
ALTER TABLE "documents" ADD COLUMN "status" "reading_status" NOT NULL DEFAULT 'completed',
ADD COLUMN "error" TEXT,
ADD COLUMN "reader_version" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN "reading" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN "scanned_pages" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
ADD COLUMN "doubtful_pages" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
ADD COLUMN "pages_done" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN "attachments" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN "email_id" UUID,
ADD COLUMN "email_position" INTEGER;

CREATE TABLE "earlier_readings" (
    "document_id" UUID NOT NULL,
    "reading" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "locations" JSONB NOT NULL,
    "redactions" INTEGER NOT NULL,
    "replaced_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "earlier_readings_pkey" PRIMARY KEY ("document_id","reading")
);

CREATE TABLE "recognised_pages" (
    "document_id" UUID NOT NULL,
    "page" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "doubtful" BOOLEAN NOT NULL,

    CONSTRAINT "recognised_pages_pkey" PRIMARY KEY ("document_id","page")
);

CREATE INDEX "documents_email_id_idx" ON "documents"("email_id");

ALTER TABLE "documents" ADD CONSTRAINT "documents_email_id_fkey" FOREIGN KEY ("email_id") REFERENCES "documents"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "earlier_readings" ADD CONSTRAINT "earlier_readings_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "recognised_pages" ADD CONSTRAINT "recognised_pages_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE FUNCTION spread_from_email() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM bring_documents_under(ARRAY(SELECT id FROM documents WHERE email_id = NEW.id), NEW.tier_floor, NEW.matter_id);
    RETURN NULL;
END;
$$;

CREATE TRIGGER "emails_spread_tier" AFTER UPDATE OF "tier_floor", "matter_id" ON "documents" FOR EACH ROW
    WHEN (is_stricter(NEW.tier_floor, OLD.tier_floor) OR (OLD.matter_id IS NULL AND NEW.matter_id IS NOT NULL))
    EXECUTE FUNCTION spread_from_email();
