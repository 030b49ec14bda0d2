import type { Citation, Vote } from "@/lib/core/citations/citation";
import type { CitedDocument } from "@/lib/core/citations/cite";
import { JUDGE_INSTRUCTIONS, readVerdicts, withVotes } from "@/lib/core/citations/judging";
import { Refusal } from "@/lib/core/errors";
import { oneLineJson } from "@/lib/core/prompt/one-line-json";
import { type ClearedModel, clearModel } from "@/lib/features/chat/models/clear-model";
import { askModel, patiently } from "@/lib/features/chat/runtime/ask-model";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import { loadOrganization } from "@/lib/features/identity/organization/organization";
import { documentsAsMaterial, type Sourced } from "@/lib/features/library/protection/material";
import type { Db } from "@/lib/server/database";
import { auditAction } from "@/lib/server/operation";

export const CHAT_CITATIONS_JUDGED = auditAction(
  "chat.citations_judged",
  "Had an answer’s citations judged",
);

export interface Panel {
  judges: ClearedModel[];
  rule: "strict" | "majority";
  /** Who was left out, for the reader to be told. */
  notices: string[];
}

interface Hearing {
  documents: CitedDocument[];
  claimOf: (citation: Citation) => string;
  stop: AbortSignal;
  /** Nobody is waiting, so a busy judge is waited for. */
  isPatient?: boolean;
}

/** Enough to show an exception or a negation that the quotation stops short of. */
const CONTEXT_LENGTH = 600;

/** A judge reads claims that could repeat anything which the answering model was sent. */
export async function seatJudges(db: Db, sent: Sourced[]): Promise<Panel> {
  const panel: Panel = {
    judges: [],
    rule: (await loadOrganization(db)).judgeRule,
    notices: [],
  };
  for (const { name, tier } of (await connectedModels(db)).filter(({ isJudge }) => isJudge)) {
    const judge = await clearModel(db, name, sent).catch(Refusal.only);
    if (!(judge instanceof Refusal)) panel.judges.push(judge);
    else if (judge.problem.code !== "tier_below_minimum") panel.notices.push(judge.problem.detail);
    else
      panel.notices.push(
        `The judge ${name} was not asked, because this material may not go to tier ${tier}.`,
      );
  }
  if (panel.judges.length === 0) {
    panel.notices.push(
      "This skill asks for its citations to be judged, but no judge model is available. They were only looked up.",
    );
  }
  return panel;
}

/** Every judge is asked at once, about every quotation that was found. */
export async function judgeCitations(
  db: Db,
  panel: Panel,
  citations: Citation[],
  hearing: Hearing,
): Promise<Citation[]> {
  const found = citations.filter(({ passage }) => passage);
  if (found.length === 0 || panel.judges.length === 0) return citations;

  const items = found.map((citation, index) => {
    const { from = 0, to = 0 } = citation.passage ?? {};
    const text = hearing.documents.find(({ id }) => id === citation.file_id)?.text ?? "";
    const passage = text
      .slice(Math.max(0, from - CONTEXT_LENGTH), to + CONTEXT_LENGTH)
      .toWellFormed();
    return { item: index + 1, claim: hearing.claimOf(citation), quoted: citation.quote, passage };
  });
  const question = {
    system: { text: JUDGE_INSTRUCTIONS, from: [] },
    message: {
      content: oneLineJson(items),
      documents: [],
      from: documentsAsMaterial(hearing.documents),
    },
    stop: hearing.stop,
  };

  const ballots = await Promise.all(
    panel.judges.map(async (judge): Promise<Vote[]> => {
      const ask = (): ReturnType<typeof askModel> => askModel(db, judge, question);
      const asked = hearing.isPatient ? patiently(ask, hearing.stop) : ask();
      const reply = await asked.catch(Refusal.only);
      const failure =
        reply instanceof Refusal
          ? reply.problem.detail
          : reply.status === "failed"
            ? reply.detail
            : null;
      const text = reply instanceof Refusal || reply.status !== "complete" ? "" : reply.text;
      return readVerdicts(text, found.length).map(({ supports, reason }) => ({
        model: judge.name,
        tier: judge.tier,
        supports,
        reason: failure ?? reason,
      }));
    }),
  );
  return citations.map((citation) => {
    const votes = ballots.flatMap((ballot) => ballot[found.indexOf(citation)] ?? []);
    return votes.length > 0 ? withVotes(citation, votes, panel.rule) : citation;
  });
}
