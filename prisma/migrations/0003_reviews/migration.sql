-- CreateEnum
CREATE TYPE "review_status" AS ENUM ('pending', 'approved', 'changes_requested', 'withdrawn');

-- CreateEnum
CREATE TYPE "suggestion_status" AS ENUM ('open', 'accepted', 'declined', 'withdrawn');

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "deactivated_at" TIMESTAMPTZ(3),
ADD COLUMN     "inbox_seen_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "teams" ADD COLUMN     "requires_review" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "skills" ADD COLUMN     "held_from_team" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "merged_revision_id" UUID,
ADD COLUMN     "review_by" DATE;

-- AlterTable
ALTER TABLE "revisions" ADD COLUMN     "accepted_by_id" UUID;

-- AlterTable
ALTER TABLE "shares" ADD COLUMN     "held" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "organization" ADD COLUMN     "review_for_everyone" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "publications" (
    "revision_id" UUID NOT NULL,

    CONSTRAINT "publications_pkey" PRIMARY KEY ("revision_id")
);

-- CreateTable
CREATE TABLE "reviews" (
    "id" UUID NOT NULL,
    "skill_id" UUID NOT NULL,
    "revision_id" UUID NOT NULL,
    "submitter_id" UUID NOT NULL,
    "role" TEXT NOT NULL,
    "jurisdictions" TEXT[],
    "statement" TEXT NOT NULL,
    "status" "review_status" NOT NULL DEFAULT 'pending',
    "decided_by_id" UUID,
    "decided_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reviews_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reviewers" (
    "review_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "guest" BOOLEAN NOT NULL,

    CONSTRAINT "reviewers_pkey" PRIMARY KEY ("review_id","user_id")
);

-- CreateTable
CREATE TABLE "suggestions" (
    "id" UUID NOT NULL,
    "skill_id" UUID NOT NULL,
    "base_revision_id" UUID NOT NULL,
    "author_id" UUID NOT NULL,
    "fork_id" UUID,
    "note" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "files" JSONB NOT NULL,
    "status" "suggestion_status" NOT NULL DEFAULT 'open',
    "decided_by_id" UUID,
    "decided_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "suggestions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "comments" (
    "id" UUID NOT NULL,
    "review_id" UUID,
    "suggestion_id" UUID,
    "author_id" UUID NOT NULL,
    "body" TEXT NOT NULL,
    "passage" JSONB,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "comments_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "reviews_skill_id_idx" ON "reviews"("skill_id");

-- CreateIndex
CREATE INDEX "reviews_revision_id_idx" ON "reviews"("revision_id");

-- CreateIndex
CREATE INDEX "reviews_submitter_id_idx" ON "reviews"("submitter_id");

-- CreateIndex
CREATE INDEX "reviewers_user_id_idx" ON "reviewers"("user_id");

-- CreateIndex
CREATE INDEX "suggestions_skill_id_idx" ON "suggestions"("skill_id");

-- CreateIndex
CREATE INDEX "suggestions_author_id_idx" ON "suggestions"("author_id");

-- CreateIndex
CREATE INDEX "comments_review_id_idx" ON "comments"("review_id");

-- CreateIndex
CREATE INDEX "comments_suggestion_id_idx" ON "comments"("suggestion_id");

-- CreateIndex
CREATE INDEX "skills_forked_from_revision_id_idx" ON "skills"("forked_from_revision_id");

-- AddForeignKey
ALTER TABLE "skills" ADD CONSTRAINT "skills_merged_revision_id_fkey" FOREIGN KEY ("merged_revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_accepted_by_id_fkey" FOREIGN KEY ("accepted_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "publications" ADD CONSTRAINT "publications_revision_id_fkey" FOREIGN KEY ("revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_skill_id_fkey" FOREIGN KEY ("skill_id") REFERENCES "skills"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_revision_id_fkey" FOREIGN KEY ("revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_submitter_id_fkey" FOREIGN KEY ("submitter_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_decided_by_id_fkey" FOREIGN KEY ("decided_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviewers" ADD CONSTRAINT "reviewers_review_id_fkey" FOREIGN KEY ("review_id") REFERENCES "reviews"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviewers" ADD CONSTRAINT "reviewers_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_skill_id_fkey" FOREIGN KEY ("skill_id") REFERENCES "skills"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_base_revision_id_fkey" FOREIGN KEY ("base_revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_decided_by_id_fkey" FOREIGN KEY ("decided_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "comments" ADD CONSTRAINT "comments_review_id_fkey" FOREIGN KEY ("review_id") REFERENCES "reviews"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "comments" ADD CONSTRAINT "comments_suggestion_id_fkey" FOREIGN KEY ("suggestion_id") REFERENCES "suggestions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "comments" ADD CONSTRAINT "comments_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;


-- What follows cannot be said in schema.prisma.

-- Until this migration, every save was published.
INSERT INTO "publications" (revision_id) SELECT id FROM "revisions";

ALTER TABLE "comments" ADD CONSTRAINT "comments_one_subject" CHECK (num_nonnulls(review_id, suggestion_id) = 1);

ALTER TABLE "reviews" ADD CONSTRAINT "reviews_not_self_approved" CHECK (status <> 'approved' OR decided_by_id <> submitter_id);

CREATE TRIGGER "reviews_frozen" BEFORE UPDATE ON "reviews" FOR EACH ROW
    WHEN (
        OLD.status <> 'pending'
        OR (OLD.revision_id, OLD.submitter_id, OLD.role, OLD.jurisdictions, OLD.statement)
            IS DISTINCT FROM (NEW.revision_id, NEW.submitter_id, NEW.role, NEW.jurisdictions, NEW.statement)
    )
    EXECUTE FUNCTION refuse_change('a review is decided once, and what was submitted never changes');
