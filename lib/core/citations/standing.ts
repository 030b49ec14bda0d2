import type { Citation } from "./citation";

export type Standing = "found" | "struck" | "misleading" | "disputed" | "unverified" | "unsure";

/** The anchor of a quotation in a structured answer's summary. */
export const IN_SUMMARY = -1;

export function standingOf({ passage, verified, flaw, scans }: Citation): Standing {
  if (!passage) return scans ? "unsure" : "unverified";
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
    unsure: "unverified, but the scan may have been misread",
  };
  const omissions = (citation.omitted ?? []).map((words) => `leaves out “${words}”`);
  const scanned = citation.scanned_page && "from a scan";
  return [place, scanned, warnings[standingOf(citation)], ...omissions].filter(Boolean).join("; ");
}

/** The citations of one field's prose, each anchored in that text. */
export function citationsWithin(citations: Citation[], anchor: number, field: string): Citation[] {
  return citations.flatMap((citation) =>
    citation.anchor === anchor && citation.within?.field === field
      ? { ...citation, anchor: citation.within.end }
      : [],
  );
}
