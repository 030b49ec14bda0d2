import { z } from "zod";

const replacement = z.strictObject({
  /** A finding's `text`. */
  text: z.string(),
  /** Null makes it an input. */
  with: z.string().max(200).regex(/^.*$/, "Keep a replacement to one line.").nullable(),
});

/** Part of the input of every operation that may show a skill's text to someone else. */
export const answerInput = {
  /** The `digest` of a refusal. It keeps each of that refusal's findings that is not replaced. */
  confidentiality_reviewed: z.string().max(200).optional(),
  confidentiality_replacements: z.array(replacement).max(10_000).optional(),
};

export type Answer = z.output<z.ZodObject<typeof answerInput>>;
