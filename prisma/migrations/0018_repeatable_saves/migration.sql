ALTER TABLE "drafts" ADD COLUMN "base_alias" TEXT,
ADD COLUMN "saved_at" TIMESTAMPTZ(3),
ADD COLUMN "suggestion_id" UUID;

CREATE TABLE "profile_drafts" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "base_revision" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "writer" UUID NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "profile_drafts_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "kept_replies" (
    "user_id" UUID NOT NULL,
    "key" UUID NOT NULL,
    "sealed" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "kept_replies_pkey" PRIMARY KEY ("user_id","key")
);

CREATE INDEX "drafts_saved_at_idx" ON "drafts"("saved_at");

CREATE INDEX "profile_drafts_user_id_updated_at_idx" ON "profile_drafts"("user_id", "updated_at");

CREATE INDEX "kept_replies_created_at_idx" ON "kept_replies"("created_at");

ALTER TABLE "profile_drafts" ADD CONSTRAINT "profile_drafts_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "kept_replies" ADD CONSTRAINT "kept_replies_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
