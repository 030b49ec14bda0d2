-- A git source's skill can now be held back too, and its review has no submitter.
ALTER TABLE "skills" RENAME COLUMN "held_from_team" TO "held_back";

ALTER TABLE "reviews" ALTER COLUMN "submitter_id" DROP NOT NULL, ADD COLUMN "base_revision_id" UUID;
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_base_revision_id_fkey" FOREIGN KEY ("base_revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "suggestions" ADD COLUMN "accepted_revision_id" UUID;
ALTER TABLE "suggestions" ADD CONSTRAINT "suggestions_accepted_revision_id_fkey" FOREIGN KEY ("accepted_revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE INDEX "comments_author_id_idx" ON "comments"("author_id");

CREATE TABLE "lapsed_shares" (
    "revision_id" UUID NOT NULL,
    "grantee" TEXT NOT NULL,

    CONSTRAINT "lapsed_shares_pkey" PRIMARY KEY ("revision_id","grantee")
);
ALTER TABLE "lapsed_shares" ADD CONSTRAINT "lapsed_shares_revision_id_fkey" FOREIGN KEY ("revision_id") REFERENCES "revisions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A guest who decided a review keeps sight of it, so losing access must end closed reviews too.
CREATE OR REPLACE FUNCTION end_guests_of_share() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE reviewers asked SET guest = false FROM reviews r
  WHERE r.id = asked.review_id AND r.skill_id = OLD.skill_id AND asked.guest
    AND (OLD.grantee_type = 'everyone' OR asked.user_id = OLD.user_id
      OR asked.user_id IN (SELECT user_id FROM team_members WHERE team_id = OLD.team_id));
  RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION end_guests_of_team() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE reviewers asked SET guest = false FROM reviews r JOIN skills s ON s.id = r.skill_id
  WHERE r.id = asked.review_id AND asked.user_id = OLD.user_id AND asked.guest
    AND (s.owner_team_id = OLD.team_id
      OR EXISTS (SELECT FROM shares WHERE skill_id = s.id AND team_id = OLD.team_id));
  RETURN NULL;
END $$;

-- Reviews that are already closed stay closed to their guests, who may have lost access since.
UPDATE reviewers asked SET guest = false FROM reviews r
WHERE r.id = asked.review_id AND r.status <> 'pending' AND asked.guest;

-- Each earlier review keeps the redline that its reviewers were shown.
ALTER TABLE "reviews" DISABLE TRIGGER "reviews_frozen";
UPDATE reviews r SET base_revision_id = (
    SELECT earlier.id FROM revisions earlier JOIN reviews approval ON approval.revision_id = earlier.id
    WHERE earlier.skill_id = r.skill_id AND approval.status = 'approved'
        AND earlier.number < (SELECT number FROM revisions WHERE id = r.revision_id)
    ORDER BY earlier.number DESC LIMIT 1);
ALTER TABLE "reviews" ENABLE TRIGGER "reviews_frozen";

-- A suggestion was accepted in the transaction that saved the latest revision of that moment.
UPDATE suggestions g SET accepted_revision_id = (
    SELECT id FROM revisions WHERE skill_id = g.skill_id AND created_at <= g.decided_at
    ORDER BY number DESC LIMIT 1)
WHERE status = 'accepted';

-- A share that was added while others waited for a first approval now waits with them.
UPDATE shares later SET held = true FROM skills s
WHERE s.id = later.skill_id AND NOT later.held
    AND NOT (later.grantee_type = 'user' AND later.role = 'editor')
    AND NOT EXISTS (
        SELECT FROM reviews WHERE revision_id = s.published_revision_id AND status = 'approved')
    AND (
        (s.held_back AND NOT EXISTS (SELECT FROM publications WHERE revision_id = s.published_revision_id))
        OR EXISTS (SELECT FROM shares WHERE skill_id = s.id AND held AND created_at < later.created_at));
