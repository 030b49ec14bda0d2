import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { plural } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { type Citation, standingOf } from "@/lib/citations/citation";
import type { StructuredParts } from "@/lib/features/answers/structured-parts";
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

/** An answer in whichever format its skill declares. */
export function AnswerBody({ answer, messageId, writing, small }: AnswerBodyProps): ReactNode {
  const { content, summary, issues, changes, redline = null, citations = NONE } = answer;
  // Half-written JSON tells a reader nothing.
  if (!content || (writing && /^\s*(?:```json\s*)?(?:\{\s*"|\[\s*\{)/.test(content))) return null;
  const unverified = citations.filter((citation) => standingOf(citation) === "unverified").length;
  const disputed = citations.filter((citation) => standingOf(citation) === "disputed").length;
  return (
    <>
      {issues || changes ? (
        summary && <Report small={small} text={summary} citations={NONE} />
      ) : (
        <Report small={small} text={content} citations={citations} outlined={!writing} />
      )}
      {issues && issues.length > 0 && <IssuesTable {...{ issues, citations, messageId }} />}
      {changes && changes.length > 0 && <ProposedChanges {...{ changes, redline, messageId }} />}
      {!summary && (issues ?? changes)?.length === 0 && (
        <p className="text-muted">The model listed nothing.</p>
      )}
      {unverified + disputed > 0 && (
        <Notice tone="warning">
          {unverified > 0 &&
            `${plural(unverified, "quotation was", "quotations were")} not found in the documents. `}
          {disputed > 0 && `The judges dispute ${plural(disputed, "citation")}.`}
        </Notice>
      )}
    </>
  );
}
