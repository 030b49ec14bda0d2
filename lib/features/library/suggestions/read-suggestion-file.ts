import { z } from "zod";
import { encodedFile } from "@/lib/features/library/skills/files";
import { proposedContent } from "@/lib/features/library/skills/proposed-content";
import { readFileOf } from "@/lib/features/library/skills/read-skill-file";
import { fetched } from "@/lib/features/library/skills/skill-event";
import { defineQuery, id } from "@/lib/server/operation";
import { findSuggestion } from "./suggestion";

export const readSuggestionFile = defineQuery({
  summary: "Read one file as a suggestion would have it",
  route: "GET /suggestions/{suggestion_id}/file",
  input: z.object({ suggestion_id: id, path: z.string() }),
  output: encodedFile,
  authorize: (ctx, { suggestion_id }) => findSuggestion(ctx, suggestion_id),
  run: ({ db }, { path }, suggestion) => readFileOf(db, proposedContent(suggestion), path),
  discloses: ({ id, skill }) => fetched(skill, { part: "file", suggestion_id: id }),
});
