import { z } from "zod";

/** Something that two people changed in different ways. What a version lacks is shown as "". */
export const mergeConflict = z.object({
  label: z.string().describe("Where it is, in plain words."),
  base: z.string(),
  mine: z.string(),
  theirs: z.string(),
  both: z.string().optional().describe("What keeping both would give, if that is possible."),
});

export type Conflict = z.output<typeof mergeConflict>;
