CREATE TYPE "origin_holder" AS ENUM ('draft', 'skill', 'suggestion', 'note', 'chat');

CREATE TYPE "origin_source" AS ENUM ('chat', 'document');

ALTER TABLE "documents" ADD COLUMN     "chat_id" UUID,
ADD COLUMN     "matter_id" UUID,
ADD COLUMN     "tier_floor" INTEGER;

ALTER TABLE "table_runs" ADD COLUMN     "matter_id" UUID,
ADD COLUMN     "tier_floor" INTEGER;

CREATE TABLE "origins" (
    "holder_kind" "origin_holder" NOT NULL,
    "holder_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "in_cases" BOOLEAN NOT NULL DEFAULT false,
    "source_kind" "origin_source" NOT NULL,
    "source_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "matter_id" UUID,
    "tier_floor" INTEGER,

    CONSTRAINT "origins_pkey" PRIMARY KEY ("holder_kind","holder_id","revision","in_cases","source_id")
);

CREATE TABLE "unsent_messages" (
    "id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "chat_id" UUID,
    "matter_id" UUID,
    "tier_floor" INTEGER,
    "text" TEXT NOT NULL,
    "document_ids" UUID[],
    "skills" JSONB NOT NULL,
    "model" TEXT,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "unsent_messages_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "origins_source_id_idx" ON "origins"("source_id");

CREATE INDEX "origins_matter_id_idx" ON "origins"("matter_id");

CREATE INDEX "unsent_messages_user_id_updated_at_idx" ON "unsent_messages"("user_id", "updated_at");

CREATE INDEX "unsent_messages_chat_id_idx" ON "unsent_messages"("chat_id");

CREATE INDEX "unsent_messages_matter_id_idx" ON "unsent_messages"("matter_id");

CREATE INDEX "documents_matter_id_idx" ON "documents"("matter_id");

CREATE INDEX "documents_chat_id_idx" ON "documents"("chat_id");

CREATE INDEX "table_runs_matter_id_idx" ON "table_runs"("matter_id");

ALTER TABLE "documents" ADD CONSTRAINT "documents_matter_id_fkey" FOREIGN KEY ("matter_id") REFERENCES "matters"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "documents" ADD CONSTRAINT "documents_chat_id_fkey" FOREIGN KEY ("chat_id") REFERENCES "chats"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "origins" ADD CONSTRAINT "origins_matter_id_fkey" FOREIGN KEY ("matter_id") REFERENCES "matters"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "unsent_messages" ADD CONSTRAINT "unsent_messages_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "unsent_messages" ADD CONSTRAINT "unsent_messages_chat_id_fkey" FOREIGN KEY ("chat_id") REFERENCES "chats"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "unsent_messages" ADD CONSTRAINT "unsent_messages_matter_id_fkey" FOREIGN KEY ("matter_id") REFERENCES "matters"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "table_runs" ADD CONSTRAINT "table_runs_matter_id_fkey" FOREIGN KEY ("matter_id") REFERENCES "matters"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "documents" ADD CONSTRAINT "documents_tier_floor_check" CHECK ("tier_floor" BETWEEN 1 AND 5);

ALTER TABLE "origins" ADD CONSTRAINT "origins_tier_floor_check" CHECK ("tier_floor" BETWEEN 1 AND 5);

-- A tier travels by these triggers, so that no code can forget to pass it on. They only tighten.
-- A lower tier is stricter, null is no limit, and least() passes over nulls.

CREATE FUNCTION is_stricter(tier INTEGER, than INTEGER) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT least(tier, than) IS DISTINCT FROM than;
$$;

CREATE FUNCTION bring_documents_under(ids UUID[], tier INTEGER, matter UUID) RETURNS void LANGUAGE sql AS $$
    UPDATE documents SET tier_floor = least(tier_floor, tier), matter_id = coalesce(matter_id, matter)
    WHERE id = ANY (ids) AND (is_stricter(tier, tier_floor) OR (matter_id IS NULL AND matter IS NOT NULL));
$$;

CREATE FUNCTION bring_origins_under(source UUID, tier INTEGER, matter UUID) RETURNS void LANGUAGE sql AS $$
    UPDATE origins SET tier_floor = least(tier_floor, tier), matter_id = coalesce(matter_id, matter)
    WHERE source_id = source AND (is_stricter(tier, tier_floor) OR (matter_id IS NULL AND matter IS NOT NULL));
$$;

CREATE FUNCTION spread_from_matter() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    tier INTEGER := NEW.tier_floor;
BEGIN
    -- Not by its name, which stays with the chat and is often the client's.
    UPDATE chats SET tier_floor = tier, floor_set_by = 'A matter' WHERE matter_id = NEW.id AND is_stricter(tier, tier_floor);
    UPDATE documents SET tier_floor = tier WHERE matter_id = NEW.id AND is_stricter(tier, tier_floor);
    UPDATE table_runs SET tier_floor = tier WHERE matter_id = NEW.id AND is_stricter(tier, tier_floor);
    UPDATE unsent_messages SET tier_floor = tier WHERE matter_id = NEW.id AND is_stricter(tier, tier_floor);
    UPDATE workspace_files SET tier_floor = tier WHERE matter_id = NEW.id AND is_stricter(tier, tier_floor);
    UPDATE origins SET tier_floor = tier WHERE matter_id = NEW.id AND is_stricter(tier, tier_floor);
    RETURN NULL;
END;
$$;

CREATE TRIGGER "matters_spread_tier" AFTER UPDATE OF "tier_floor" ON "matters" FOR EACH ROW
    WHEN (is_stricter(NEW.tier_floor, OLD.tier_floor)) EXECUTE FUNCTION spread_from_matter();

CREATE FUNCTION spread_from_chat() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    tier INTEGER := least(NEW.tier_floor, NEW.own_floor);
BEGIN
    PERFORM bring_documents_under(ARRAY(
        SELECT document_id FROM message_documents JOIN messages m ON m.id = message_id WHERE m.chat_id = NEW.id
        UNION SELECT id FROM documents WHERE chat_id = NEW.id), tier, NEW.matter_id);
    PERFORM bring_origins_under(NEW.id, tier, NEW.matter_id);
    RETURN NULL;
END;
$$;

CREATE TRIGGER "chats_spread_tier" AFTER UPDATE OF "tier_floor", "own_floor", "matter_id" ON "chats" FOR EACH ROW
    WHEN (
        is_stricter(NEW.tier_floor, OLD.tier_floor)
        OR is_stricter(NEW.own_floor, OLD.own_floor)
        OR NEW.matter_id IS DISTINCT FROM OLD.matter_id
    )
    EXECUTE FUNCTION spread_from_chat();

CREATE FUNCTION spread_from_document() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE table_runs SET tier_floor = least(tier_floor, NEW.tier_floor), matter_id = coalesce(matter_id, NEW.matter_id)
    WHERE id IN (SELECT run_id FROM table_cells WHERE document_id = NEW.id);
    PERFORM bring_origins_under(NEW.id, NEW.tier_floor, NEW.matter_id);
    RETURN NULL;
END;
$$;

CREATE TRIGGER "documents_spread_tier" AFTER UPDATE OF "tier_floor", "matter_id" ON "documents" FOR EACH ROW
    WHEN (is_stricter(NEW.tier_floor, OLD.tier_floor) OR (OLD.matter_id IS NULL AND NEW.matter_id IS NOT NULL))
    EXECUTE FUNCTION spread_from_document();

CREATE FUNCTION protect_attached_document() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM bring_documents_under(ARRAY[NEW.document_id], least(c.tier_floor, c.own_floor), c.matter_id)
    FROM messages m JOIN chats c ON c.id = m.chat_id WHERE m.id = NEW.message_id;
    RETURN NULL;
END;
$$;

CREATE TRIGGER "message_documents_take_tier" AFTER INSERT ON "message_documents"
    FOR EACH ROW EXECUTE FUNCTION protect_attached_document();

CREATE FUNCTION protect_table(run UUID) RETURNS void LANGUAGE sql AS $$
    UPDATE table_runs SET tier_floor = least(tier_floor, given.tier), matter_id = coalesce(matter_id, given.matter)
    FROM (
        SELECT min(d.tier_floor) AS tier,
            (array_agg(d.matter_id ORDER BY d.matter_id IS NULL, d.tier_floor, c."row"))[1] AS matter
        FROM table_cells c JOIN documents d ON d.id = c.document_id WHERE c.run_id = run AND c."column" = 0
    ) given
    WHERE id = run;
$$;

CREATE FUNCTION protect_tables() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM protect_table(run_id) FROM (SELECT DISTINCT run_id FROM added) runs;
    RETURN NULL;
END;
$$;

CREATE TRIGGER "table_cells_give_tier" AFTER INSERT ON "table_cells" REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION protect_tables();

-- Skills and notes have a column for their tier, by which lists are filtered.
CREATE FUNCTION spread_from_origin() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.holder_kind = 'skill' AND NOT NEW.in_cases THEN
        UPDATE skills SET tier_floor = tier_floor WHERE id = NEW.holder_id AND is_stricter(NEW.tier_floor, tier_floor);
    ELSIF NEW.holder_kind = 'note' THEN
        UPDATE workspace_files SET tier_floor = NEW.tier_floor WHERE id = NEW.holder_id AND is_stricter(NEW.tier_floor, tier_floor);
    END IF;
    RETURN NULL;
END;
$$;

CREATE TRIGGER "origins_spread_tier" AFTER INSERT OR UPDATE OF "tier_floor" ON "origins"
    FOR EACH ROW EXECUTE FUNCTION spread_from_origin();

CREATE FUNCTION hold_skill_to_origins() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.tier_floor := least(NEW.tier_floor, (
        SELECT min(tier_floor) FROM origins
        WHERE holder_kind = 'skill' AND holder_id = NEW.id AND NOT in_cases
            AND revision <= (SELECT number FROM revisions WHERE id = NEW.published_revision_id)));
    RETURN NEW;
END;
$$;

CREATE TRIGGER "skills_held_to_origins" BEFORE UPDATE OF "tier_floor", "published_revision_id" ON "skills"
    FOR EACH ROW EXECUTE FUNCTION hold_skill_to_origins();

-- Not for drafts: an editor window that is still open can bring an ended draft back.
CREATE FUNCTION forget_origins() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM origins WHERE holder_kind = TG_ARGV[0]::origin_holder AND holder_id = OLD.id;
    RETURN NULL;
END;
$$;

CREATE TRIGGER "chats_forget_origins" AFTER DELETE ON "chats"
    FOR EACH ROW EXECUTE FUNCTION forget_origins('chat');

CREATE TRIGGER "workspace_files_forget_origins" AFTER DELETE ON "workspace_files"
    FOR EACH ROW EXECUTE FUNCTION forget_origins('note');

-- Existing rows. A document takes the strictest tier of its chats, and the first matter among them.

UPDATE documents SET tier_floor = used.tier, matter_id = used.matter
FROM (
    SELECT document_id, min(least(c.tier_floor, c.own_floor)) AS tier,
        (array_agg(c.matter_id ORDER BY c.matter_id IS NULL, m.created_at))[1] AS matter
    FROM message_documents JOIN messages m ON m.id = message_id JOIN chats c ON c.id = m.chat_id
    GROUP BY document_id
) used
WHERE id = used.document_id;

UPDATE table_runs SET matter_id = NULL;

SELECT protect_table(id) FROM table_runs;

UPDATE workspace_files f SET tier_floor = m.tier_floor
FROM matters m WHERE m.id = f.matter_id AND is_stricter(m.tier_floor, f.tier_floor);

-- Only the audit log says in which revision a capture arrived, and which playbook a draft came from.
CREATE TEMPORARY TABLE taken (
    holder_kind origin_holder, holder_id UUID, revision INTEGER, in_cases BOOLEAN, source_id UUID
) ON COMMIT DROP;

INSERT INTO taken
SELECT 'draft', d.id, 0, false, m.chat_id FROM drafts d JOIN messages m ON m.id = d.source_message_id;

INSERT INTO taken
SELECT 'draft', d.id, 0, false, asked.resource_id::uuid
FROM drafts d
JOIN audit_events made ON made.resource_id = d.id::text AND made.action = 'draft.created'
JOIN audit_events asked ON asked.action = 'capture.requested' AND asked.request_id = made.request_id;

INSERT INTO taken
SELECT 'skill', c.skill_id, coalesce(r.number, 1),
    coalesce(r.note IN ('Added a test case', 'Changed a test case'), false), m.chat_id
FROM captures c JOIN messages m ON m.id = c.message_id
LEFT JOIN audit_events e ON e.resource_id = c.skill_id::text AND e.details ->> 'source_message_id' = c.message_id::text
LEFT JOIN revisions r ON r.skill_id = c.skill_id AND r.number::text = e.details ->> 'revision';

INSERT INTO taken
WITH RECURSIVE copies AS (
    SELECT * FROM taken WHERE holder_kind = 'skill'
    UNION
    SELECT holder_kind, fork.id, 1, in_cases, source_id
    FROM copies JOIN revisions r ON r.skill_id = holder_id AND r.number >= copies.revision
    JOIN skills fork ON fork.forked_from_revision_id = r.id
)
SELECT * FROM copies;

INSERT INTO taken
SELECT holder_kind, holder_id, revision, in_cases, document_id
FROM taken JOIN messages m ON m.chat_id = source_id JOIN message_documents ON message_id = m.id;

-- A skill that others already use keeps the tier that its text states, so that it goes on working.
INSERT INTO origins (holder_kind, holder_id, revision, in_cases, source_kind, source_id, user_id, matter_id, tier_floor)
SELECT DISTINCT holder_kind, holder_id, revision, in_cases, source.kind, source.id, source.user_id, source.matter_id,
    CASE WHEN in_cases OR in_use.id IS NULL THEN source.tier END
FROM taken
JOIN (
    SELECT 'chat'::origin_source AS kind, id, user_id, matter_id, least(tier_floor, own_floor) AS tier FROM chats
    UNION ALL SELECT 'document', id, user_id, matter_id, tier_floor FROM documents
) source ON source.id = source_id
LEFT JOIN skills in_use ON holder_kind = 'skill' AND in_use.id = holder_id
    AND (in_use.owner_team_id IS NOT NULL OR in_use.shared_with <> '{}' OR in_use.owner_user_id <> source.user_id);
