import { z } from "zod";
import { type Reading, readJson } from "@/lib/core/read-json";
import { severity } from "./severity";

export const ISSUE_STATUSES = ["open", "resolved", "dismissed"] as const;

const issue = z.object({
  id: z.union([z.string().trim().min(1), z.number().transform(String)]),
  severity,
  title: z.string().trim().min(1),
  description: z.string(),
  recommendation: z.string(),
  source_citation: z
    .string()
    .nullable()
    .transform((quote) => quote ?? ""),
  status: z.string().trim().toLowerCase().pipe(z.enum(ISSUE_STATUSES)).default("open"),
});

/** Once read, it has none of the forms that are forgiven in a model's reply. */
export const issueView = issue.extend({
  id: z.string(),
  source_citation: z.string(),
  status: z.enum(ISSUE_STATUSES),
});

export type Issue = z.output<typeof issueView>;

const issuesList = z.preprocess(
  (given) => (Array.isArray(given) ? { issues: given } : given),
  z.object({
    summary: z.string().default(""),
    issues: z
      .array(issue)
      .refine(
        (issues) => new Set(issues.map(({ id }) => id)).size === issues.length,
        "Two issues have the same id",
      ),
  }),
);

export type IssuesList = z.output<typeof issuesList>;

export function readIssues(reply: string): Reading<IssuesList> {
  return readJson(reply, issuesList);
}
