-- AlterTable
ALTER TABLE "skills" ADD COLUMN     "cleared_by_id" UUID,
ADD COLUMN     "cleared_revision" INTEGER;

-- AlterTable
ALTER TABLE "chats" ADD COLUMN     "imported" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "captures" (
    "skill_id" UUID NOT NULL,
    "message_id" UUID NOT NULL,

    CONSTRAINT "captures_pkey" PRIMARY KEY ("skill_id","message_id")
);

-- CreateIndex
CREATE INDEX "captures_message_id_idx" ON "captures"("message_id");

-- AddForeignKey
ALTER TABLE "captures" ADD CONSTRAINT "captures_skill_id_fkey" FOREIGN KEY ("skill_id") REFERENCES "skills"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "captures" ADD CONSTRAINT "captures_message_id_fkey" FOREIGN KEY ("message_id") REFERENCES "messages"("id") ON DELETE CASCADE ON UPDATE CASCADE;


-- Until this migration, only the audit log recorded where a captured skill came from.
INSERT INTO "captures" (skill_id, message_id)
SELECT DISTINCT s.id, m.id
FROM "audit_events" e
JOIN "skills" s ON s.id::text = e.resource_id
JOIN "messages" m ON m.id::text = e.details ->> 'source_message_id'
WHERE e.action = 'user_skill.created';
