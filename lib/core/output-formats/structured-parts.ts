import { z } from "zod";
import {
  type ChangePlace,
  type ChangeView,
  changeView,
  readChanges,
  withoutMarks,
} from "./changes";
import { type Issue, issueView, readIssues } from "./issues";

const redlineFacts = z.object({
  file_id: z.uuid().nullable(),
  file_name: z.string().nullable(),
  unavailable: z.string().nullable().describe("Why there is no Word file to download."),
});

export type RedlinePlan = z.output<typeof redlineFacts> & {
  /** Which of the document’s texts the model read. Without it, the first. */
  reading?: number;
  /** For each change, if there is a document to place it in. */
  places?: ChangePlace[];
  /** All that an earlier version stored of them. */
  problems?: (string | null)[];
  /** By index: the person's own wording, and where that goes. */
  reworded?: Record<number, { replace: string } & Partial<ChangePlace>>;
};

/** An answer in one of the formats that a program reads. All of it is null for markdown. */
export const structuredPartsSchema = z.object({
  summary: z.string().nullable(),
  issues: z.array(issueView).nullable(),
  changes: z.array(changeView).nullable(),
  redline: redlineFacts
    .extend({
      accepted: z.int().optional().describe("In a whole chat: the changes in its redline."),
    })
    .nullable(),
});

export type StructuredParts = z.output<typeof structuredPartsSchema>;

export interface StoredAnswer {
  content: string;
  format: string | null;
  redline?: unknown;
  decisions?: unknown;
}

const NOWHERE: ChangePlace = { problem: null, clause: null, effects: [], spans: [] };

export function structuredParts({ content, format, ...stored }: StoredAnswer): StructuredParts {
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
  const plan = (stored.redline ?? {}) as RedlinePlan;
  const { reading, places, problems, reworded, ...redline } = plan;
  const changes = proposed.value.changes.map((change, index): ChangeView => {
    const own = reworded?.[index];
    return {
      ...change,
      ...(places?.[index] ?? { ...NOWHERE, problem: problems?.[index] ?? null }),
      ...own,
      proposed_replace: own && own.replace !== withoutMarks(change.replace) ? change.replace : null,
      decision: decided<ChangeView["decision"]>(index) ?? null,
    };
  });
  return {
    ...none,
    summary: proposed.value.summary,
    changes,
    redline: stored.redline ? redline : null,
  };
}
