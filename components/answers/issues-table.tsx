import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Options } from "@/components/ui";
import { ActingSelect } from "@/components/ui/acting-select";
import { capitalized } from "@/components/ui/format";
import { useChange } from "@/components/ui/use-change";
import type { Citation } from "@/lib/core/citations/citation";
import { citationsWithin } from "@/lib/core/citations/standing";
import type { Issue } from "@/lib/core/output-formats/issues";
import { SEVERITIES } from "@/lib/core/output-formats/severity";
import { setIssueStatusAction } from "@/lib/features/chat/answers/actions";
import { CitationMark } from "./citation-mark";
import { Report } from "./report";
import { SeverityBadge } from "./severity-badge";

const STATUSES: Issue["status"][] = ["open", "resolved", "dismissed"];
const inWords = (a: string, b: string): number => a.localeCompare(b, undefined, { numeric: true });
const ORDERS = {
  "No.": (a, b) => inWords(a.id, b.id),
  Severity: (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  Issue: (a, b) => inWords(a.title, b.title),
  Status: (a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status),
} satisfies Record<string, (a: Issue, b: Issue) => number>;

interface IssuesTableProps {
  issues: Issue[];
  citations: Citation[];
  /** Without one, as in a trial, statuses cannot be changed. */
  messageId?: string;
}

export function IssuesTable({ issues, citations, messageId }: IssuesTableProps): ReactNode {
  const change = useChange();
  const [order, setOrder] = useState({ by: "Severity" as keyof typeof ORDERS, sign: 1 });
  const sorted = issues.toSorted((a, b) => order.sign * ORDERS[order.by](a, b));
  const Arrow = order.sign > 0 ? ArrowUp : ArrowDown;
  const prose = (issue: Issue, field: "title" | "description" | "recommendation"): ReactNode => (
    <Report
      small
      text={issue[field]}
      citations={citationsWithin(citations, issues.indexOf(issue), field)}
    />
  );

  return (
    <div role="group" aria-label="Issues" tabIndex={0} className="@container overflow-x-auto card">
      {/* Where four columns do not fit, an issue's text goes under its other cells. */}
      <table className="w-full text-left">
        <thead>
          <tr className="@max-lg:flex @max-lg:flex-wrap">
            {(Object.keys(ORDERS) as (keyof typeof ORDERS)[]).map((by) => (
              <th
                key={by}
                scope="col"
                aria-sort={
                  by === order.by ? (order.sign > 0 ? "ascending" : "descending") : undefined
                }
                className="px-3 py-1.5 @max-lg:pr-1"
              >
                <button
                  type="button"
                  onClick={() => setOrder({ by, sign: by === order.by ? -order.sign : 1 })}
                  className="flex min-h-6 min-w-6 items-center gap-1 eyebrow hover:text-ink"
                >
                  {by} {by === order.by && <Arrow className="size-3" />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((issue) => (
            <tr
              key={issue.id}
              className="border-t align-top *:px-3 *:py-3 @max-lg:flex @max-lg:flex-wrap @max-lg:items-center"
            >
              <td className="max-w-24 wrap-break-word text-muted tabular-nums">{issue.id}</td>
              <td className="w-24 min-w-24">
                <SeverityBadge severity={issue.severity} />
              </td>
              <td className="w-full min-w-64 space-y-1.5 font-serif text-[15px] wrap-anywhere @max-lg:order-last @max-lg:min-w-0 @max-lg:pt-0!">
                <div className="font-semibold">{prose(issue, "title")}</div>
                {prose(issue, "description")}
                {issue.source_citation && (
                  <p className="border-l-2 pl-3 whitespace-pre-line text-muted">
                    {issue.source_citation}
                    {citations
                      .filter(({ anchor, within }) => anchor === issues.indexOf(issue) && !within)
                      .map((citation, index) => (
                        <CitationMark key={index} citation={citation} />
                      ))}
                  </p>
                )}
                {issue.recommendation && (
                  <div>
                    <p className="font-sans eyebrow">Recommendation</p>
                    {prose(issue, "recommendation")}
                  </div>
                )}
              </td>
              <td className="@max-lg:ml-auto">
                <ActingSelect
                  aria-label={`Status of ${issue.title}`}
                  disabled={!messageId}
                  value={issue.status}
                  onChoose={(status) =>
                    void change(setIssueStatusAction, {
                      message_id: messageId ?? "",
                      issue_id: issue.id,
                      status: status as Issue["status"],
                    })
                  }
                  className="h-8 control w-30 py-0 text-[13px]"
                >
                  <Options of={STATUSES.map((status) => [status, capitalized(status)])} />
                </ActingSelect>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
