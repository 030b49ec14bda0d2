ALTER TABLE "messages" ADD COLUMN "send_key" TEXT;

CREATE INDEX "messages_send_key_idx" ON "messages"("send_key");

ALTER TABLE "unsent_messages" ADD COLUMN "writer" UUID;

ALTER TABLE "table_cells" ADD COLUMN "retrying" BOOLEAN NOT NULL DEFAULT false;
