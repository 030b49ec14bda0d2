import { z } from "zod";
import { type Reading, readJson } from "./read-json";
import { severity } from "./severity";

const change = z.object({
  find: z.string().regex(/\S/, "This must be some of the document’s words"),
  replace: z.string(),
  severity,
  reason: z.string().trim().min(1),
});

export type ProposedChange = z.output<typeof change>;

const proposal = z.preprocess(
  (given) => (Array.isArray(given) ? { changes: given } : given),
  z.object({ summary: z.string().default(""), changes: z.array(change) }),
);

export type Proposal = z.output<typeof proposal>;

export function readChanges(reply: string): Reading<Proposal> {
  return readJson(reply, proposal);
}
