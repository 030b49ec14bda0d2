ALTER TABLE "skills" ADD COLUMN "shared_with" UUID[] DEFAULT ARRAY[]::UUID[];

-- The nil UUID stands for everyone.
CREATE FUNCTION grantees_of(skill UUID) RETURNS UUID[] LANGUAGE sql STABLE AS $$
    SELECT ARRAY(
        SELECT coalesce(user_id, team_id, '00000000-0000-0000-0000-000000000000')
        FROM shares WHERE skill_id = skill AND NOT held ORDER BY 1);
$$;

CREATE FUNCTION copy_grantees() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Locking first lets the next statement see the shares of whoever held the lock.
    PERFORM FROM skills WHERE id IN (OLD.skill_id, NEW.skill_id) FOR NO KEY UPDATE;
    UPDATE skills SET shared_with = grantees_of(id) WHERE id IN (OLD.skill_id, NEW.skill_id);
    RETURN NULL;
END;
$$;

CREATE TRIGGER "shares_copied_to_skill" AFTER INSERT OR UPDATE OR DELETE ON "shares"
    FOR EACH ROW EXECUTE FUNCTION copy_grantees();

-- Without fastupdate, a search has no list of pending entries to read through.
CREATE INDEX "skills_shared_with_idx" ON "skills" USING GIN ("shared_with") WITH (fastupdate = off);

CREATE INDEX "skills_always_apply_idx" ON "skills"("slug") WHERE (always_apply);

UPDATE "skills" SET "shared_with" = grantees_of("id") WHERE "id" IN (SELECT "skill_id" FROM "shares");
