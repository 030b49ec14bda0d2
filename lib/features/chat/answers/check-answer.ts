import type { Citation } from "@/lib/core/citations/citation";
import { type CitedDocument, Sources } from "@/lib/core/citations/cite";
import { citeAnswer } from "@/lib/core/citations/quotations";
import { readChanges } from "@/lib/core/output-formats/changes";
import type { StructuredFormat } from "@/lib/core/output-formats/instructions";
import { type IssuesList, readIssues } from "@/lib/core/output-formats/issues";
import type { RedlinePlan } from "@/lib/core/output-formats/structured-parts";
import type { RunResult } from "@/lib/features/chat/runtime/execute-run";
import { everythingIn, type RunPlan } from "@/lib/features/chat/runtime/plan-run";
import type { Context } from "@/lib/server/operation";
import { citeIssues, citeProposal } from "./cite-structured";
import { judgeCitations, type Panel, seatJudges } from "./judge-citations";
import { placeRedline } from "./place-redline";
import { redlineCandidates } from "./redline-target";

/** What is known of an answer beyond its text. */
export interface AnswerChecks {
  /** Null for markdown, which includes a reply that never took its skill's format. */
  format: StructuredFormat | null;
  citations: Citation[];
  redline: RedlinePlan | null;
}

export interface Checking {
  stop: AbortSignal;
  /** Called before anything is sent to a judge. */
  onJudging: (details: {
    judges: string[];
    weakest_tier: number;
    rule: Panel["rule"];
  }) => Promise<unknown>;
}

const CLAIM_LENGTH = 1200;

/** Looks up an answer's quotations, has them judged if a skill asks, and places its proposed changes. */
export async function checkAnswer(
  ctx: Context,
  plan: RunPlan,
  { text, format, skills, status, notices }: RunResult,
  { stop, onJudging }: Checking,
): Promise<AnswerChecks & { notices: string[] }> {
  const { db } = ctx;
  const documents = documentsOf(plan);
  const sources = documents.length > 0 ? new Sources(documents) : null;
  if (format === "redline") {
    const reading = readChanges(text);
    const proposal = reading.ok ? reading.value : { summary: "", changes: [] };
    const candidates = redlineCandidates(skills, plan.turns).map((ids) =>
      documents.filter(({ id }) => ids.includes(id)),
    );
    const redline = await placeRedline(ctx, proposal.changes, candidates);
    return { format, citations: sources ? citeProposal(proposal, sources) : [], redline, notices };
  }
  if (!sources) return { format, citations: [], redline: null, notices };

  const listed = format && readIssues(text);
  const list = listed?.ok ? listed.value : null;
  const citations = list ? citeIssues(list, sources) : citeAnswer(text, sources);

  const wantsJudges = skills.some(({ skill }) => skill.fields.ensembleVerification);
  if (!wantsJudges || status !== "complete" || citations.every(({ passage }) => !passage)) {
    return { format, citations, redline: null, notices };
  }
  const panel = await seatJudges(db, everythingIn({ ...plan, skills }));
  const { judges, rule } = panel;
  if (judges.length > 0) {
    await onJudging({
      judges: judges.map(({ name }) => name),
      weakest_tier: Math.max(...judges.map(({ tier }) => tier)),
      rule,
    });
  }
  const claimOf = ({ anchor }: Citation): string =>
    list ? claimOfIssue(anchor, list) : claimAt(anchor, text);
  const judged = await judgeCitations(db, panel, citations, { documents, claimOf, stop });
  return { format, citations: judged, redline: null, notices: [...notices, ...panel.notices] };
}

/** Newest first, and each once. */
function documentsOf({ turns }: RunPlan): CitedDocument[] {
  const sent = turns.toReversed().flatMap(({ documents }) => documents);
  return [...new Map(sent.map((one) => [one.id, one])).values()];
}

function claimOfIssue(anchor: number, { summary, issues }: IssuesList): string {
  const issue = issues[anchor];
  return issue ? `${issue.title}. ${issue.description}` : summary;
}

/** The paragraph that holds the quotation, together with the one before. */
function claimAt(anchor: number, text: string): string {
  const before = text
    .slice(Math.max(0, anchor - CLAIM_LENGTH), anchor)
    .split("\n\n")
    .slice(-2)
    .join("\n\n");
  return (
    before + (text.slice(anchor, anchor + CLAIM_LENGTH).split("\n\n", 1)[0] ?? "")
  ).toWellFormed();
}
