import { z } from "zod";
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

/** Where a change goes in its document. A type alias, since it is stored as JSON. */
export type ChangePlace = {
  /** Why it cannot be made. */
  problem: string | null;
  /** Such as "section 8.2(b)". */
  clause: string | null;
  /** What else it does, such as deleting a footnote. */
  effects: string[];
  /** What it edits in the document's body, in order. */
  spans: { from: number; to: number }[];
  /** Where `find` is in that body. An earlier version did not store it. */
  passage?: { from: number; to: number };
};

export interface ChangeView extends ProposedChange, ChangePlace {
  /** The model's wording, if `replace` is the person's own. */
  proposed_replace: string | null;
  decision: "accepted" | "rejected" | null;
  /** Known only of a whole chat: a later change to the same words has been accepted. */
  replaced?: boolean;
  /** Likewise: the accepted changes whose place this takes, if it is accepted. */
  replaces?: Pick<ProposedChange, "find" | "replace">[];
}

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
