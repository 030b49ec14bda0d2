// Type aliases, since Prisma takes only those for a JSON column.

export type Vote = { model: string; tier: number; supports: boolean | null; reason: string };

export type Citation = {
  /** Null unless the words were found. */
  file_id: string | null;
  file_name: string | null;
  quote: string;
  /** Such as "page 3" or "section 8.2". */
  location: string | null;
  /** The words are in the document with no flaw, and the judges, if any decided, did not dispute them. */
  verified: boolean;
  /** Where the words are in the document's text. */
  passage: { from: number; to: number } | null;
  /** The words are there, but a tracked change deletes them, or what they leave out turns their sense. */
  flaw?: "struck" | "misleading";
  /** What each ellipsis stands for, and any negation or exception that the quotation stops short of. */
  omitted?: string[];
  /** How many other places have the same words. */
  repeats?: number;
  /** Where the quotation ends in a markdown answer, or the index of the issue or change that has it. */
  anchor: number;
  /** For a quotation within the prose of a structured answer: the field, and where it ends there. */
  within?: { field: string; end: number };
  method: "exact_match" | "ensemble_strict" | "ensemble_majority";
  ensemble?: {
    outcome: "supported" | "disputed" | "undecided";
    /** The least confidential tier among the judges that were sent it. */
    weakest_tier: number;
    votes: Vote[];
  };
};

export type Standing = "found" | "struck" | "misleading" | "disputed" | "unverified";

/** The anchor of a quotation in a structured answer's summary. */
export const IN_SUMMARY = -1;

export function standingOf({ passage, verified, flaw }: Citation): Standing {
  if (!passage) return "unverified";
  return flaw ?? (verified ? "found" : "disputed");
}

/** What a file says of a quotation, where there is no mark to open. */
export function describeCitation(citation: Citation, place = citation.location): string {
  const warnings: Record<Standing, string> = {
    found: "",
    struck: "struck out by a tracked change",
    misleading: "misleading",
    disputed: "disputed by the judges",
    unverified: "unverified",
  };
  const omissions = (citation.omitted ?? []).map((words) => `leaves out “${words}”`);
  return [place, warnings[standingOf(citation)], ...omissions].filter(Boolean).join("; ");
}

/** The citations of one field's prose, each anchored in that text. */
export function citationsWithin(citations: Citation[], anchor: number, field: string): Citation[] {
  return citations.flatMap((citation) =>
    citation.anchor === anchor && citation.within?.field === field
      ? { ...citation, anchor: citation.within.end }
      : [],
  );
}
