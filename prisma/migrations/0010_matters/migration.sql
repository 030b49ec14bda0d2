ALTER TABLE "chats" ADD COLUMN     "matter_id" UUID,
ADD COLUMN     "used_workspace" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "matters" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "tier_floor" INTEGER,

    CONSTRAINT "matters_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "workspace_files" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "matter_id" UUID,
    "skill_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "revision" UUID NOT NULL,
    "tier_floor" INTEGER,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "workspace_files_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "script_runs" (
    "id" UUID NOT NULL,
    "message_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "script" TEXT NOT NULL,
    "bundle_digest" TEXT NOT NULL,
    "exit_code" INTEGER,
    "error" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "script_runs_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "matters_user_id_name_key" ON "matters"("user_id", "name");

CREATE UNIQUE INDEX "workspace_files_matter_key" ON "workspace_files"("user_id", "matter_id", "skill_id", "version", "name");

CREATE UNIQUE INDEX "workspace_files_personal_key" ON "workspace_files"("user_id", "skill_id", "version", "name") WHERE (matter_id IS NULL);

CREATE INDEX "script_runs_message_id_idx" ON "script_runs"("message_id");

CREATE INDEX "chats_matter_id_idx" ON "chats"("matter_id");

ALTER TABLE "chats" ADD CONSTRAINT "chats_matter_id_fkey" FOREIGN KEY ("matter_id") REFERENCES "matters"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "matters" ADD CONSTRAINT "matters_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "workspace_files" ADD CONSTRAINT "workspace_files_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "workspace_files" ADD CONSTRAINT "workspace_files_matter_id_fkey" FOREIGN KEY ("matter_id") REFERENCES "matters"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "workspace_files" ADD CONSTRAINT "workspace_files_skill_id_fkey" FOREIGN KEY ("skill_id") REFERENCES "skills"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "script_runs" ADD CONSTRAINT "script_runs_message_id_fkey" FOREIGN KEY ("message_id") REFERENCES "messages"("id") ON DELETE CASCADE ON UPDATE CASCADE;

