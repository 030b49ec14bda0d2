import { z } from "zod";
import { conflict, invalid } from "@/lib/core/errors";
import type { ChangePlace, ChangeView } from "@/lib/core/output-formats/changes";
import { type RedlinePlan, structuredParts } from "@/lib/core/output-formats/structured-parts";
import { eventOfAnswer } from "@/lib/features/chat/chats/own-chat";
import { textAsQuoted } from "@/lib/features/chat/documents/readable";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import type { Message } from "@/lib/server/generated/client";
import { auditAction, type Context, defineTask, id, nothing } from "@/lib/server/operation";
import { lockOwnAnswer } from "./decisions";
import { placeInDocument } from "./place-redline";

const CHAT_CHANGE_REWORDED = auditAction(
  "chat.change_reworded",
  "Edited the wording of a proposed change",
);

const wording = z
  .string()
  .max(200_000)
  .transform((text) => text.toWellFormed());

export const rewordChange = defineTask({
  summary: "Give a proposed change your own wording, and accept it",
  route: "PUT /messages/{message_id}/wording",
  input: z.strictObject({
    message_id: id,
    change: z.int().min(0).describe("Its place in the answer’s list, from 0."),
    replace: wording,
    base: wording
      .optional()
      .describe("The wording that was edited. If stale: 409 wording_changed."),
  }),
  output: nothing,
  authorize: (ctx, { message_id }) => requireOwnAnswer(ctx, message_id),
  async run(ctx, { message_id, change: index, replace, base }, unlocked) {
    const place = await placeAgain(ctx, unlocked, { ...changeAt(unlocked, index), replace });

    return ctx.commit(async (db) => {
      const answer = await lockOwnAnswer({ ...ctx, db }, { message_id });
      const current = changeAt(answer, index).replace;
      if (base !== undefined && current !== base && current !== replace) {
        throw conflict("wording_changed", "This wording has been changed in another window.");
      }
      const plan = answer.redline as RedlinePlan;
      await db.message.update({
        where: { id: answer.id },
        data: {
          redline: { ...plan, reworded: { ...plan.reworded, [index]: { replace, ...place } } },
          decisions: { ...(answer.decisions as object), [index]: "accepted" },
        },
      });
      const reworded = eventOfAnswer(CHAT_CHANGE_REWORDED, answer, { change: index });
      return { result: null, events: [reworded] };
    });
  },
});

function changeAt(answer: Message, index: number): ChangeView {
  const change = structuredParts(answer).changes?.[index];
  if (!change) throw invalid("change", `This answer has no change ${index}.`, "no_such_item");
  if (change.problem) throw invalid("change", change.problem, "change_not_placed");
  return change;
}

/** New wording can touch other words than the model's did, such as those in a locked box. */
async function placeAgain(
  ctx: Context,
  answer: Message,
  change: ChangeView,
): Promise<ChangePlace | undefined> {
  const { file_id, reading = 1 } = answer.redline as RedlinePlan;
  if (!file_id) return undefined;
  const document = await textAsQuoted(ctx.db, file_id, reading);
  const { places } = await placeInDocument(ctx, document, [change]);
  const place = places?.[0];
  if (place?.problem) throw invalid("replace", place.problem, "change_not_placed");
  return place;
}
