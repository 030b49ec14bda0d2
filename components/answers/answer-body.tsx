import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui";
import { plural } from "@/components/ui/format";
import type { Citation } from "@/lib/core/citations/citation";
import {
  citationsWithin,
  IN_SUMMARY,
  type Standing,
  standingOf,
} from "@/lib/core/citations/standing";
import type { StructuredParts } from "@/lib/core/output-formats/structured-parts";
import { IssuesTable } from "./issues-table";
import { Report } from "./report";

// It brings a diff library with it.
const ProposedChanges = dynamic(async () => (await import("./proposed-changes")).ProposedChanges);

interface AnswerBodyProps {
  answer: Partial<StructuredParts> & { content: string; citations?: Citation[] };
  /** Of a stored answer, whose issues and changes can be decided. */
  messageId?: string;
  writing?: boolean;
  small?: boolean;
}

const NONE: Citation[] = [];

const WARNINGS: [Standing, one: string, many: string][] = [
  [
    "unverified",
    "quotation was not found in the documents.",
    "quotations were not found in the documents.",
  ],
  [
    "unsure",
    "quotation was not found, but a scan may have been misread. Check its pages.",
    "quotations were not found, but a scan may have been misread. Check its pages.",
  ],
  [
    "struck",
    "quotation is of wording that was struck out.",
    "quotations are of wording that was struck out.",
  ],
  [
    "misleading",
    "quotation leaves out words that may change its meaning.",
    "quotations leave out words that may change their meaning.",
  ],
  ["disputed", "quotation is disputed by the judges.", "quotations are disputed by the judges."],
];

/** An answer in whichever format its skill declares. */
export function AnswerBody({ answer, messageId, writing, small }: AnswerBodyProps): ReactNode {
  const { content, summary, issues, changes, redline = null, citations = NONE } = answer;
  // Half-written JSON tells a reader nothing.
  if (!content || (writing && /^\s*(?:```json\s*)?(?:\{\s*"|\[\s*\{)/.test(content))) return null;
  const warnings = WARNINGS.flatMap(([standing, one, many]) => {
    const count = citations.filter((citation) => standingOf(citation) === standing).length;
    return count > 0 ? plural(count, one, many) : [];
  });
  return (
    <>
      {issues || changes ? (
        summary && (
          <Report
            small={small}
            text={summary}
            citations={citationsWithin(citations, IN_SUMMARY, "summary")}
          />
        )
      ) : (
        <Report small={small} text={content} citations={citations} outlined={!writing} />
      )}
      {issues && issues.length > 0 && <IssuesTable {...{ issues, citations, messageId }} />}
      {changes && changes.length > 0 && (
        <ProposedChanges {...{ changes, citations, redline, messageId }} />
      )}
      {!summary && (issues ?? changes)?.length === 0 && (
        <p className="text-muted">The model listed nothing.</p>
      )}
      {warnings.length > 0 && <Notice tone="warning">{warnings.join(" ")}</Notice>}
    </>
  );
}
