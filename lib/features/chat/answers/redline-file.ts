import { conflict } from "@/lib/core/errors";
import { redlineOf } from "@/lib/core/output-formats/join-rounds";
import { structuredParts } from "@/lib/core/output-formats/structured-parts";
import type { RedlineChange, RedlineCopy } from "@/lib/formats/redline/redline-docx";
import type { Message } from "@/lib/server/generated/client";
import type { Context } from "@/lib/server/operation";
import type { Download } from "@/lib/server/operation/rest/responses";
import { redlineInBackground } from "@/lib/server/workers/redline-in-background";
import { TOO_LARGE } from "./place-redline";

const EXCERPT_LENGTH = 60;

/** The whole redline of the document that this answer marks up. */
export async function redlineFile(
  ctx: Context,
  answer: Message,
  internal: boolean,
): Promise<Download> {
  const { redline } = structuredParts(answer);
  if (!redline?.file_id || redline.unavailable)
    throw conflict("no_word_file", redline?.unavailable ?? "There is no Word file to mark up.");
  if (answer.superseded) {
    const detail =
      "Another answer has taken this one’s place. Reload the chat, and download again.";
    throw conflict("chat_moved_on", detail);
  }
  const rounds = await ctx.db.message.findMany({
    where: { chatId: answer.chatId, superseded: false, format: "redline" },
    orderBy: { position: "asc" },
  });
  const changes = redlineOf(redline.file_id, rounds.map(structuredParts));
  if (changes.length === 0) throw conflict("nothing_accepted", "Accept at least one change first.");

  const copy: RedlineCopy = internal
    ? { for: "us", author: ctx.actor.displayName }
    : { for: "other_side" };
  return markUp(ctx, redline.file_id, { changes, copy }, (index, problem) => {
    const words = changes[index]?.find.slice(0, EXCERPT_LENGTH).toWellFormed();
    return `The change to “${words}” cannot be made. ${problem} Reject it, and download again.`;
  });
}

/** A Word document with these changes tracked. `explain` words the refusal if one cannot be made. */
export async function markUp(
  { db, actor }: Context,
  documentId: string,
  { changes, copy }: { changes: RedlineChange[]; copy: RedlineCopy },
  explain: (index: number, problem: string) => string,
): Promise<Download> {
  const { name, bytes: word } = await db.document.findUniqueOrThrow({
    where: { id: documentId },
    select: { name: true, bytes: true },
  });
  const built = await redlineInBackground(actor.id, "build", { word, changes, copy });
  if (!built) throw conflict("no_word_file", TOO_LARGE);
  if ("problem" in built) throw conflict("change_not_placed", explain(built.index, built.problem));

  const [, stem, extension = ".docx"] = /^(.*?)(\.do[ct][xm])?$/is.exec(name) ?? [];
  return {
    // At the front, where a mail program that shortens the name still shows it.
    name: `${copy.for === "us" ? "INTERNAL - " : ""}${stem} (redline)${extension}`,
    body: new Uint8Array(built.bytes),
  };
}
