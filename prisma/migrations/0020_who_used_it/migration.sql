-- AlterTable
ALTER TABLE "skills" ADD COLUMN "tidy_tags" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "team_members" ADD COLUMN "took_over_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "hand_overs" (
    "skill_id" UUID NOT NULL,
    "successor_id" UUID NOT NULL,
    "former_slug" TEXT,
    "dropped_alias" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "hand_overs_pkey" PRIMARY KEY ("skill_id")
);

-- CreateIndex
CREATE INDEX "hand_overs_successor_id_idx" ON "hand_overs"("successor_id");

-- AddForeignKey
ALTER TABLE "hand_overs" ADD CONSTRAINT "hand_overs_skill_id_fkey" FOREIGN KEY ("skill_id") REFERENCES "skills"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "hand_overs" ADD CONSTRAINT "hand_overs_successor_id_fkey" FOREIGN KEY ("successor_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- An index, and no new column, so that no sealed row changes.
CREATE FUNCTION skills_named_in(details JSONB) RETURNS JSONB LANGUAGE sql IMMUTABLE AS $$
    SELECT jsonb_path_query_array(details, '$.skill_id')
        || jsonb_path_query_array(details, '$.skill_ids[*]')
        || jsonb_path_query_array(details, '$.forked_from_id')
        || jsonb_path_query_array(details, '$.source_id');
$$;

CREATE INDEX "audit_events_skills_idx" ON "audit_events"
    USING GIN (skills_named_in("details") jsonb_path_ops) WITH (fastupdate = off);

ANALYZE "audit_events";
