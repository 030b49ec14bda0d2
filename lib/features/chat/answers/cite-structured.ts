import type { Citation } from "@/lib/core/citations/citation";
import type { Sources } from "@/lib/core/citations/cite";
import { citeField, citeProse } from "@/lib/core/citations/quotations";
import { IN_SUMMARY } from "@/lib/core/citations/standing";
import type { Proposal } from "@/lib/core/output-formats/changes";
import type { IssuesList } from "@/lib/core/output-formats/issues";

// A structured answer can quote in any field of prose, and not only in the one meant for it.

export function citeIssues({ summary, issues }: IssuesList, sources: Sources): Citation[] {
  return [
    ...issues.flatMap(({ title, description, recommendation, source_citation }, index) => [
      ...citeField(source_citation, index, sources, `${title}. ${description}`),
      ...citeProse({ title, description, recommendation }, index, sources),
    ]),
    ...citeProse({ summary }, IN_SUMMARY, sources),
  ];
}

export function citeProposal({ summary, changes }: Proposal, sources: Sources): Citation[] {
  return [
    ...changes.flatMap(({ reason }, index) => citeProse({ reason }, index, sources)),
    ...citeProse({ summary }, IN_SUMMARY, sources),
  ];
}
