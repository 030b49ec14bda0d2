import { z } from "zod";
import { providerUnavailable } from "@/lib/core/errors";
import {
  FITTING_INSTRUCTIONS,
  fittingQuestion,
  readWording,
} from "@/lib/core/verdicts/fit-wording";
import { requireReadable } from "@/lib/features/chat/documents/readable";
import { clearModel } from "@/lib/features/chat/models/clear-model";
import { skillMaterial } from "@/lib/features/chat/runtime/skill-material";
import type { Material } from "@/lib/features/library/protection/material";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { askWithReceipt } from "@/lib/features/workflows/tables/review-receipt";
import { requireRunnable } from "@/lib/features/workflows/tables/table-revision";
import { refusalFor } from "@/lib/server/models/stream-reply";
import { auditAction, defineTask } from "@/lib/server/operation";
import { changeIn, passageIn, position, requirePosition } from "./change";
import { cellFor, cellsOf, findOwnReview, reviewEvent, verdictRef } from "./review";

const DRAFTED = auditAction("playbook_review.wording_drafted", "Had a position fitted to a clause");

/** Someone is waiting, and can use the playbook's own words instead. */
const PATIENCE_MS = 120_000;

export const draftWording = defineTask({
  summary: "Have the model give a position in the clause’s own words. Nothing is stored",
  route: "POST /playbook-reviews/{playbook_review_id}/verdicts/{rule_id}/wording",
  limit: "model_calls",
  input: verdictRef.extend({ position }),
  output: z.object({ wording: z.string() }),
  authorize: findOwnReview,
  async run(ctx, { rule_id, position }, review) {
    const { db } = ctx;
    const cell = cellFor(await cellsOf(db, review), rule_id);
    const { words } = requirePosition(cell, position);
    await requireRunnable(ctx, review.run);
    const earlier = changeIn(cell);
    const passage =
      earlier?.position === position
        ? earlier.find
        : passageIn(cell, await requireReadable(db, review.documentId));

    const from: Material[] = [
      ...skillMaterial(await loadRevision(db, review.run.revisionId)),
      { kind: "table", id: review.runId },
      { kind: "document", id: review.documentId },
    ];
    const model = await clearModel(db, review.run.model, [{ from }]);
    const details = { column: cell.column, position, model: model.name, tier: model.tier };
    await ctx.record(reviewEvent(DRAFTED, review, details));
    const reply = await askWithReceipt(db, review, model, {
      system: { text: FITTING_INSTRUCTIONS, from },
      message: { content: fittingQuestion(cell.rule.topic, words, passage), documents: [], from },
      stop: AbortSignal.timeout(PATIENCE_MS),
    });
    if (reply.status === "failed") throw refusalFor(reply);
    if (reply.status === "stopped") throw providerUnavailable("The model took too long.");
    const reading = readWording(reply.text);
    if (!reading.ok) throw providerUnavailable("The model’s reply could not be read.");
    return reading.value;
  },
});
