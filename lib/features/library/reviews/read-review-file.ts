import { z } from "zod";
import { encodedFile } from "@/lib/features/library/skills/files";
import { readFileOf } from "@/lib/features/library/skills/read-skill-file";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import { defineQuery, id } from "@/lib/server/operation";
import { findReview } from "./review";

export const readReviewFile = defineQuery({
  summary: "Read one file of the revision under review",
  route: "GET /reviews/{review_id}/file",
  input: z.object({ review_id: id, path: z.string() }),
  output: encodedFile,
  authorize: (ctx, { review_id }) => findReview(ctx, review_id),
  run: async ({ db }, { path }, review) =>
    readFileOf(db, await loadRevision(db, review.revisionId), path),
  discloses: ({ id, skill }) => fetched(skill, { part: "file", review_id: id }),
});
