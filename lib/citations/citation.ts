// Type aliases, since Prisma takes only those for a JSON column.

export type Vote = { model: string; tier: number; supports: boolean | null; reason: string };

export type Citation = {
  /** Null unless the words were found. */
  file_id: string | null;
  file_name: string | null;
  quote: string;
  /** Such as "page 3" or "section 8.2". */
  location: string | null;
  /** The words are in the document, and the judges, if any decided, did not dispute them. */
  verified: boolean;
  /** Where the words are in the document's text. */
  passage: { from: number; to: number } | null;
  /** Where the quotation ends in a markdown answer, or the index of the issue that has it. */
  anchor: number;
  method: "exact_match" | "ensemble_strict" | "ensemble_majority";
  ensemble?: {
    outcome: "supported" | "disputed" | "undecided";
    /** The least confidential tier among the judges that were sent it. */
    weakest_tier: number;
    votes: Vote[];
  };
};

export function standingOf({ passage, verified }: Citation): "found" | "disputed" | "unverified" {
  if (!passage) return "unverified";
  return verified ? "found" : "disputed";
}
