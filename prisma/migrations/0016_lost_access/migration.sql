-- AlterTable
ALTER TABLE "password_resets" ADD COLUMN "turns_off_two_step" BOOLEAN NOT NULL DEFAULT false;

-- A guest's request to review is their access. Someone who waits for a held share is a guest too,
-- so taking away the share, or their place in the team, must take the review with it.
CREATE FUNCTION end_guests_of_share() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE reviewers asked SET guest = false FROM reviews r
  WHERE r.id = asked.review_id AND r.skill_id = OLD.skill_id AND r.status = 'pending' AND asked.guest
    AND (OLD.grantee_type = 'everyone' OR asked.user_id = OLD.user_id
      OR asked.user_id IN (SELECT user_id FROM team_members WHERE team_id = OLD.team_id));
  RETURN NULL;
END $$;

CREATE TRIGGER end_guests AFTER DELETE ON shares
  FOR EACH ROW EXECUTE FUNCTION end_guests_of_share();

CREATE FUNCTION end_guests_of_team() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE reviewers asked SET guest = false FROM reviews r JOIN skills s ON s.id = r.skill_id
  WHERE r.id = asked.review_id AND asked.user_id = OLD.user_id AND r.status = 'pending' AND asked.guest
    AND (s.owner_team_id = OLD.team_id
      OR EXISTS (SELECT FROM shares WHERE skill_id = s.id AND team_id = OLD.team_id));
  RETURN NULL;
END $$;

CREATE TRIGGER end_guests AFTER DELETE ON team_members
  FOR EACH ROW EXECUTE FUNCTION end_guests_of_team();

-- A redline that was placed in another file than its Document input names must not be downloaded.
UPDATE messages m
SET redline = m.redline || jsonb_build_object(
  'unavailable', 'These changes were placed in another file than the one you chose. Ask for them again.')
FROM message_skills used JOIN documents chosen ON chosen.id::text = used.inputs ->> 'document'
WHERE used.message_id = m.id AND m.redline ->> 'file_id' <> chosen.id::text;
