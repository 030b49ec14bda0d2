import { z } from "zod";
import { conflict, invalid } from "@/lib/core/errors";
import { placeInDocument } from "@/lib/features/chat/answers/place-redline";
import { requireReadable } from "@/lib/features/chat/documents/readable";
import { Prisma } from "@/lib/server/database";
import { auditAction, defineCommand, defineTask, nothing } from "@/lib/server/operation";
import {
  type Change,
  change,
  changeIn,
  forTheOtherSide,
  MAX_WORDING,
  passageIn,
  position,
  requirePosition,
} from "./change";
import { cellFor, cellsOf, findOwnReview, reviewEvent, updateCell, verdictRef } from "./review";

const CHOSEN = auditAction("playbook_review.wording_chosen", "Put a rule’s wording in a redline");
const DROPPED = auditAction(
  "playbook_review.wording_dropped",
  "Took a rule’s wording out of a redline",
);

export const chooseWording = defineTask({
  summary: "Put one of a rule’s positions in the redline, in place of its clause or as a new one",
  route: "PUT /playbook-reviews/{playbook_review_id}/verdicts/{rule_id}/change",
  input: verdictRef.extend({
    position,
    wording: z
      .string()
      .trim()
      .max(MAX_WORDING)
      .optional()
      .describe("Needed unless the position has standard wording. Empty deletes the clause."),
    with_note: change.shape.with_note.default(true),
  }),
  output: change,
  authorize: findOwnReview,
  async run(ctx, { rule_id, position, wording, with_note }, review) {
    const cells = await cellsOf(ctx.db, review);
    const cell = cellFor(cells, rule_id);
    const { words, isWording } = requirePosition(cell, position);
    if (wording === undefined && !isWording) {
      const detail =
        "This position has no standard wording that is ready for the other side. Give the words that they are to see.";
      throw invalid("wording", detail);
    }
    const replace = wording ?? words;
    const document = await requireReadable(ctx.db, review.documentId);

    const earlier = changeIn(cell);
    const isRewording = wording !== undefined && earlier?.position === position;
    const find = isRewording ? earlier.find : passageIn(cell, document, replace);
    if (!find && !replace) throw invalid("wording", "Write the clause that is to be added.");
    const chosen: Change = { position, find, replace, with_note };

    if (review.document.format === "docx") {
      const others = cells.filter((other) => other !== cell).flatMap(forTheOtherSide);
      const { places, unavailable } = await placeInDocument(ctx, document, [...others, chosen]);
      if (unavailable) throw conflict("no_word_file", unavailable);
      const problem = places?.at(-1)?.problem;
      if (problem) throw conflict("change_not_placed", `This cannot go in the redline. ${problem}`);
    }
    return ctx.commit(async (db) => {
      await updateCell(db, cell, { change: chosen });
      const details = { column: cell.column, position };
      return { result: chosen, events: [reviewEvent(CHOSEN, review, details)] };
    });
  },
});

export const dropWording = defineCommand({
  summary: "Take a rule’s change out of the redline",
  route: "DELETE /playbook-reviews/{playbook_review_id}/verdicts/{rule_id}/change",
  input: verdictRef,
  output: nothing,
  authorize: findOwnReview,
  async run({ db }, { rule_id }, review) {
    const cell = cellFor(await cellsOf(db, review), rule_id);
    await updateCell(db, cell, { change: Prisma.DbNull });
    return { result: null, events: [reviewEvent(DROPPED, review, { column: cell.column })] };
  },
});
