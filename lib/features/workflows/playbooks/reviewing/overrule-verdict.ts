import { z } from "zod";
import { invalid } from "@/lib/core/errors";
import { requireReadable } from "@/lib/features/chat/documents/readable";
import { contractRow } from "@/lib/features/workflows/tables/check-rule";
import { Prisma } from "@/lib/server/database";
import { Verdict } from "@/lib/server/generated/enums";
import { auditAction, defineCommand, defineTask, nothing } from "@/lib/server/operation";
import { MAX_WORDING } from "./change";
import { cellFor, cellsOf, findOwnReview, reviewEvent, updateCell, verdictRef } from "./review";

const OVERRULED = auditAction("playbook_review.overruled", "Overruled a playbook’s verdict");
const CLAUSE_SET = auditAction("playbook_review.clause_set", "Pointed out a rule’s clause");

export const overruleVerdict = defineCommand({
  summary: "Give your own verdict on a rule, in place of the model’s",
  route: "PUT /playbook-reviews/{playbook_review_id}/verdicts/{rule_id}",
  input: verdictRef.extend({
    verdict: z.enum(Verdict).nullable().describe("Null goes back to the model’s."),
    fallback: z.int().nullish().describe("Which one, counting from 1, if that is the verdict."),
  }),
  output: nothing,
  authorize: findOwnReview,
  async run({ db }, { rule_id, verdict, ...input }, review) {
    const cell = cellFor(await cellsOf(db, review), rule_id);
    const fallback = verdict === "fallback" ? (input.fallback ?? 0) : null;
    if (fallback !== null && !cell.rule.fallbacks[fallback - 1])
      throw invalid("fallback", "Choose one of this rule’s fallbacks.");
    await updateCell(db, cell, { overruled: verdict, overruledFallback: fallback });
    const details = { column: cell.column, verdict, fallback };
    return { result: null, events: [reviewEvent(OVERRULED, review, details)] };
  },
});

export const pointOutClause = defineTask({
  summary: "Say which words of the contract a rule is about, in place of the model’s quotation",
  route: "PUT /playbook-reviews/{playbook_review_id}/verdicts/{rule_id}/clause",
  input: verdictRef.extend({
    quote: z.string().trim().max(MAX_WORDING).nullable().describe("Null goes back to the model’s."),
  }),
  output: nothing,
  authorize: findOwnReview,
  async run(ctx, { rule_id, quote }, review) {
    const cell = cellFor(await cellsOf(ctx.db, review), rule_id);
    const { sources } = contractRow(await requireReadable(ctx.db, review.documentId));
    const clause = quote === null ? null : sources.cite(quote, 0);
    if (clause && !clause.verified)
      throw invalid(
        "quote",
        "These words could not be verified. Choose whole sentences of the contract.",
      );
    if (clause?.repeats)
      throw invalid(
        "quote",
        "These words are in the contract more than once. Choose more of them.",
      );
    // An attorney who points a clause out no longer holds that it is missing.
    const overruled = clause && cell.overruled === "missing" ? null : undefined;
    return ctx.commit(async (db) => {
      await updateCell(db, cell, { clause: clause ?? Prisma.DbNull, overruled });
      return { result: null, events: [reviewEvent(CLAUSE_SET, review, { column: cell.column })] };
    });
  },
});
