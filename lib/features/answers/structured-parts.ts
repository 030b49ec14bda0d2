import { type ProposedChange, readChanges } from "@/lib/output-formats/changes";
import { type Issue, readIssues } from "@/lib/output-formats/issues";
import type { RedlinePlan } from "./place-redline";

export interface ChangeView extends ProposedChange {
  /** Why it cannot be made. */
  problem: string | null;
  decision: "accepted" | "rejected" | null;
}

/** An answer in one of the formats that a program reads. All of it is null for markdown. */
export interface StructuredParts {
  summary: string | null;
  issues: Issue[] | null;
  changes: ChangeView[] | null;
  redline: Omit<RedlinePlan, "problems"> | null;
}

interface Stored {
  content: string;
  format: string | null;
  redline?: unknown;
  decisions?: unknown;
}

export function structuredParts({ content, format, ...stored }: Stored): StructuredParts {
  const none = { summary: null, issues: null, changes: null, redline: null };
  const decided = <Decision>(index: number): Decision | undefined =>
    (stored.decisions as Partial<Record<number, Decision>> | undefined)?.[index];

  const listed = format === "issues_list" ? readIssues(content) : null;
  if (listed?.ok) {
    const issues = listed.value.issues.map((issue, index) => ({
      ...issue,
      status: decided<Issue["status"]>(index) ?? issue.status,
    }));
    return { ...none, summary: listed.value.summary, issues };
  }
  const proposed = format === "redline" ? readChanges(content) : null;
  if (!proposed?.ok) return none;
  const { problems = [], ...redline } = (stored.redline ?? {}) as RedlinePlan;
  const changes = proposed.value.changes.map((change, index) => ({
    ...change,
    problem: problems[index] ?? null,
    decision: decided<ChangeView["decision"]>(index) ?? null,
  }));
  return {
    ...none,
    summary: proposed.value.summary,
    changes,
    redline: stored.redline ? redline : null,
  };
}
