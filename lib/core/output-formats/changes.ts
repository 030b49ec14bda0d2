import { z } from "zod";
import { span } from "@/lib/core/citations/citation";
import { asItNowReads } from "@/lib/core/citations/readings";
import { type Reading, readJson } from "@/lib/core/read-json";
import { severity } from "./severity";

const change = z.object({
  find: z.string().regex(/\S/, "This must be some of the document’s words"),
  replace: z.string(),
  severity,
  reason: z.string().trim().min(1),
});

export type ProposedChange = z.output<typeof change>;

const changePlace = z.object({
  problem: z.string().nullable().describe("Why it cannot be made."),
  clause: z.string().nullable().describe("Such as “section 8.2(b)”."),
  effects: z.array(z.string()).describe("What else it does, such as deleting a footnote."),
  spans: z.array(span).describe("What it edits in the document’s body, in order."),
  passage: span.optional().describe("Where `find` is in that body. Older answers lack it."),
});

export type ChangePlace = z.output<typeof changePlace>;

export const changeView = change.extend({
  ...changePlace.shape,
  proposed_replace: z.string().nullable().describe("The model’s, if `replace` is the person’s."),
  decision: z.enum(["accepted", "rejected"]).nullable(),
  replaced: z
    .boolean()
    .optional()
    .describe("In a whole chat: a later change to the same words has been accepted."),
  replaces: z
    .array(change.pick({ find: true, replace: true }))
    .optional()
    .describe("In a whole chat: the accepted changes whose place this takes, if it is accepted."),
});

export type ChangeView = z.output<typeof changeView>;

/** A model may copy marks such as [footnote 1] from the text that it read. They are not wording. */
export function withoutMarks(words: string): string {
  return asItNowReads(words.replaceAll(" [link: ", "[link: ")).replaceAll("\u200b", "");
}

const proposal = z.preprocess(
  (given) => (Array.isArray(given) ? { changes: given } : given),
  z.object({ summary: z.string().default(""), changes: z.array(change) }),
);

export type Proposal = z.output<typeof proposal>;

export function readChanges(reply: string): Reading<Proposal> {
  return readJson(reply, proposal);
}
