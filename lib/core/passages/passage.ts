import { z } from "zod";

export const MOST_QUOTED = 2000;
export const MOST_CONTEXT = 60;

const context = z.string().max(MOST_CONTEXT).optional();

/** Words as they are read, without markdown's marks or a list's numbers. Spacing does not matter. */
export const passage = z.strictObject({
  part: z.string().max(1100).describe("Instructions, Source, “File: path” or “Setting: label”."),
  quote: z.string().max(MOST_QUOTED),
  prefix: context.describe(
    "The words just before it, which tell it from the same words elsewhere.",
  ),
  suffix: context.describe("The words just after it."),
  offset: z.int().min(0).optional().describe("How far into the part it is, to settle a tie."),
  line: z.int().min(0).optional().describe("In place of those: its line in a redline's source."),
});

export type Passage = z.output<typeof passage>;
