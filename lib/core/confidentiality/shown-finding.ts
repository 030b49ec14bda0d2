import { z } from "zod";
import { FINDING_KINDS } from "./types";

const place = z.object({
  label: z.string(),
  before: z.string(),
  text: z.string(),
  after: z.string(),
});

/** A finding as the API gives it, and as a screen shows it. */
export const shownFinding = z.object({
  kind: z.enum(FINDING_KINDS),
  text: z.string(),
  count: z.int(),
  places: z.array(place).describe("The first few."),
  fixed_in: z.array(z.string()).describe("Where no replacement reaches it."),
  stand_in: z.string().nullable().describe("Null if it can be replaced nowhere."),
  can_be_input: z.boolean(),
  skill: z.string().optional().describe("The title of the skill that it is in."),
});

export type ShownFinding = z.output<typeof shownFinding>;
