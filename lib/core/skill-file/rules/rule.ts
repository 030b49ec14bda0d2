import { z } from "zod";

// Import only types from here in code that the browser runs, which has no need of zod.

/** Every text is plain, not markdown, and is empty when the playbook does not give it. */
export const rule = z.object({
  id: z.string().describe("Stays the same when rules are edited or reordered."),
  topic: z.string(),
  preferred: z.string(),
  fallbacks: z.array(z.string()).describe("Best first."),
  unacceptable: z.string(),
  wording: z.string().describe("The firm’s standard wording."),
  guidance: z.string().describe("Internal, and never for the other side."),
  external_note: z.string().describe("The only text that is fit for the other side."),
  approver: z.string().describe("Who must approve an exception."),
  required: z.boolean().describe("Whether the contract must have such a clause."),
  details: z
    .array(z.object({ label: z.string(), text: z.string() }))
    .describe("Anything else that is listed under the rule, such as a risk rating. Internal."),
});

export type Rule = z.output<typeof rule>;
