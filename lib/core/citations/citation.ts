import { z } from "zod";

export const span = z.object({ from: z.int(), to: z.int() });

const vote = z.object({
  model: z.string(),
  tier: z.int(),
  supports: z.boolean().nullable(),
  reason: z.string(),
});

export type Vote = z.output<typeof vote>;

const ensemble = z.object({
  outcome: z.enum(["supported", "disputed", "undecided"]),
  weakest_tier: z.int().describe("The least confidential tier among the judges that were sent it."),
  votes: z.array(vote),
});

export const citation = z.object({
  file_id: z.uuid().nullable().describe("Null unless the words were found."),
  file_name: z.string().nullable(),
  quote: z.string(),
  location: z.string().nullable().describe("Such as “page 3” or “section 8.2”."),
  verified: z.boolean().describe("Found with no flaw, and not disputed by the judges."),
  passage: span.nullable().describe("Where the words are in the document’s text."),
  reading: z.int().optional().describe("Which text that is, if the document has had several."),
  scanned_page: z.int().optional().describe("Its first page that came from text recognition."),
  scans: z
    .array(z.object({ file_id: z.uuid(), file_name: z.string() }))
    .optional()
    .describe("Of words that were not found: the scans in which they may have been misread."),
  flaw: z
    .enum(["struck", "misleading"])
    .optional()
    .describe("A tracked change deletes the words, or what they leave out turns their sense."),
  omitted: z.array(z.string()).optional().describe("The words that the quotation leaves out."),
  repeats: z.int().optional().describe("How many other places have the same words."),
  anchor: z.int().describe("Where it ends in markdown, or its issue’s or change’s index."),
  within: z
    .object({ field: z.string(), end: z.int() })
    .optional()
    .describe("In the prose of a structured answer: the field, and where it ends there."),
  method: z.enum(["exact_match", "ensemble_strict", "ensemble_majority"]),
  ensemble: ensemble.optional(),
});

export type Citation = z.output<typeof citation>;
