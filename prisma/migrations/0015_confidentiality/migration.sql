CREATE TYPE "check_state" AS ENUM ('private', 'served', 'unchecked', 'settled');

CREATE TABLE "revision_checks" (
    "revision_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "state" "check_state" NOT NULL,

    CONSTRAINT "revision_checks_pkey" PRIMARY KEY ("revision_id")
);

CREATE TABLE "kept_findings" (
    "skill_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "kept_findings_pkey" PRIMARY KEY ("skill_id","user_id","fingerprint")
);

CREATE INDEX "revision_checks_user_id_state_idx" ON "revision_checks"("user_id", "state");

ALTER TABLE "revision_checks" ADD CONSTRAINT "revision_checks_revision_id_fkey" FOREIGN KEY ("revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "revision_checks" ADD CONSTRAINT "revision_checks_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "kept_findings" ADD CONSTRAINT "kept_findings_skill_id_fkey" FOREIGN KEY ("skill_id") REFERENCES "skills"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "kept_findings" ADD CONSTRAINT "kept_findings_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Who may read a skill besides its owner. A feed without a skill serves all of its owner's.
CREATE FUNCTION readers_of(skill UUID) RETURNS TEXT LANGUAGE sql STABLE AS $$
    SELECT CASE
        WHEN s.owner_user_id IS NULL OR EXISTS (SELECT FROM shares WHERE skill_id = s.id) THEN 'people'
        WHEN s.archived_at IS NULL AND EXISTS (
            SELECT FROM feeds f
            WHERE f.user_id = s.owner_user_id AND coalesce(f.skill_id, s.id) = s.id) THEN 'feeds'
        ELSE 'nobody' END
    FROM skills s WHERE s.id = skill;
$$;

-- A chat that was deleted left only a flag. It becomes an origin whose source no longer exists.
INSERT INTO origins (holder_kind, holder_id, revision, source_kind, source_id, user_id)
SELECT 'skill', s.id, 1, 'chat', gen_random_uuid(), u.id
FROM skills s JOIN users u ON u.id = coalesce(s.cleared_by_id, s.owner_user_id) OR u.id IN (
    SELECT e.user_id FROM audit_events e
    WHERE e.resource_id = s.id::text AND e.details ->> 'source_message_id' IS NOT NULL)
WHERE s.chat_deleted;

-- What came before a skill's first share stays private to whoever shared it.
INSERT INTO "revision_checks"
SELECT r.id, s.cleared_by_id, 'private'
FROM skills s JOIN revisions r ON r.skill_id = s.id
WHERE r.number < s.cleared_revision AND r.id <> s.published_revision_id
    AND s.cleared_by_id IN (SELECT id FROM users);

-- Being marked as cleared meant no check on the server, so nothing else counts as settled.
INSERT INTO "revision_checks"
SELECT r.id, r.author_id, CASE
    WHEN readers_of(s.id) = 'people' OR r.author_id <> s.owner_user_id
        OR EXISTS (SELECT FROM reviews WHERE revision_id = r.id) THEN 'unchecked'
    WHEN readers_of(s.id) = 'feeds' THEN 'served'
    ELSE 'private' END::check_state
FROM skills s JOIN revisions r ON r.skill_id = s.id
WHERE EXISTS (
    SELECT FROM origins o WHERE o.holder_kind = 'skill' AND o.holder_id = s.id AND o.user_id = r.author_id)
ON CONFLICT DO NOTHING;

ALTER TABLE "skills" DROP COLUMN "chat_deleted", DROP COLUMN "cleared_by_id", DROP COLUMN "cleared_revision";

-- An operation that lets others read a skill, and skips the confidentiality check, cannot commit.
CREATE FUNCTION require_settled(skill UUID) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (
        SELECT FROM skills s
        JOIN revision_checks c ON c.revision_id IN (s.head_revision_id, s.published_revision_id)
        WHERE s.id = skill AND c.state IN ('private', 'served') AND readers_of(s.id) = 'people'
    ) THEN
        RAISE EXCEPTION 'a private revision would be readable: settle its findings first';
    END IF;
END;
$$;

CREATE FUNCTION guard_private_revisions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    CASE TG_TABLE_NAME
    WHEN 'skills' THEN PERFORM require_settled(NEW.id);
    WHEN 'shares' THEN PERFORM require_settled(NEW.skill_id);
    WHEN 'revision_checks' THEN
        PERFORM require_settled(skill_id) FROM revisions WHERE id = NEW.revision_id;
    ELSE
        IF EXISTS (SELECT FROM revision_checks
                   WHERE revision_id = NEW.revision_id AND state IN ('private', 'served')) THEN
            RAISE EXCEPTION 'a private revision would be readable: settle its findings first';
        END IF;
    END CASE;
    RETURN NULL;
END;
$$;

CREATE CONSTRAINT TRIGGER "skills_are_settled"
    AFTER UPDATE OF owner_team_id, head_revision_id, published_revision_id ON "skills"
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION guard_private_revisions();
CREATE CONSTRAINT TRIGGER "shares_are_settled" AFTER INSERT ON "shares"
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION guard_private_revisions();
CREATE CONSTRAINT TRIGGER "reviews_are_settled" AFTER INSERT ON "reviews"
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION guard_private_revisions();
CREATE CONSTRAINT TRIGGER "checks_are_settled" AFTER INSERT OR UPDATE ON "revision_checks"
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION guard_private_revisions();
