-- Comments form threads, can be on a skill itself, and can come from an uploaded file.
ALTER TABLE "comments"
    ADD COLUMN "revision_id" UUID,
    ADD COLUMN "thread_id" UUID,
    ADD COLUMN "name_in_file" TEXT,
    ADD COLUMN "private" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "resolved_by_id" UUID,
    ADD COLUMN "edited_at" TIMESTAMPTZ(3),
    DROP CONSTRAINT "comments_one_subject",
    ADD CONSTRAINT "comments_one_subject" CHECK (num_nonnulls(review_id, suggestion_id, revision_id) = 1);

CREATE INDEX "comments_revision_id_idx" ON "comments"("revision_id");
CREATE INDEX "comments_thread_id_idx" ON "comments"("thread_id");

ALTER TABLE "comments" ADD CONSTRAINT "comments_revision_id_fkey" FOREIGN KEY ("revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "comments" ADD CONSTRAINT "comments_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "comments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "comments" ADD CONSTRAINT "comments_resolved_by_id_fkey" FOREIGN KEY ("resolved_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TABLE "mentions" (
    "comment_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "mentions_pkey" PRIMARY KEY ("comment_id","user_id")
);

CREATE INDEX "mentions_user_id_idx" ON "mentions"("user_id");

ALTER TABLE "mentions" ADD CONSTRAINT "mentions_comment_id_fkey" FOREIGN KEY ("comment_id") REFERENCES "comments"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "mentions" ADD CONSTRAINT "mentions_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
