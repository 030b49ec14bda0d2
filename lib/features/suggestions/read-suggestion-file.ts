import { z } from "zod";
import { readFileOf } from "@/lib/features/skills/read-skill-file";
import { fetched } from "@/lib/features/skills/skill-event";
import { defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { proposedContent } from "./proposed-content";
import { findSuggestion } from "./suggestion";

/** For a file that the redline cannot show. */
export const readSuggestionFile = defineQuery({
  input: z.object({ suggestion_id: id, path: z.string() }),
  authorize: (ctx, { suggestion_id }) => findSuggestion(ctx, suggestion_id),
  run: ({ db }, { path }, suggestion) => readFileOf(db, proposedContent(suggestion), path),
  discloses: ({ id, skill }) => fetched(skill, { part: "file", suggestion_id: id }),
});
