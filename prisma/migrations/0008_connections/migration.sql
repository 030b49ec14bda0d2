CREATE TABLE "feeds" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "skill_id" UUID,
    "name" TEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "last_used_at" TIMESTAMPTZ(3),

    CONSTRAINT "feeds_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "git_sources" (
    "id" UUID NOT NULL,
    "library" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "branch" TEXT NOT NULL,
    "folder" TEXT NOT NULL,
    "sealed_token" TEXT,
    "interval_minutes" INTEGER,
    "commit" TEXT,
    "synced_at" TIMESTAMPTZ(3),
    "error" TEXT,
    "notices" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "git_sources_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "feeds_token_hash_key" ON "feeds"("token_hash");

CREATE INDEX "feeds_user_id_idx" ON "feeds"("user_id");

CREATE UNIQUE INDEX "git_sources_library_key" ON "git_sources"("library");

ALTER TABLE "feeds" ADD CONSTRAINT "feeds_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "feeds" ADD CONSTRAINT "feeds_skill_id_fkey" FOREIGN KEY ("skill_id") REFERENCES "skills"("id") ON DELETE CASCADE ON UPDATE CASCADE;

