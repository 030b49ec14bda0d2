import { z } from "zod";
import { strictestTier } from "@/lib/core/prompt/tiers";
import { lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import { lockOwnMatter } from "@/lib/features/chat/matters/matter";
import { floorInForce } from "@/lib/features/library/protection/chat-floor";
import type { NamedFile } from "@/lib/formats/document-text/types";
import type { Document } from "@/lib/server/database";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { auditAction, type Context, id, type Outcome, tier } from "@/lib/server/operation";
import { SpooledFile } from "@/lib/server/operation/rest/spool-uploads";
import { sha256 } from "@/lib/server/secrets";
import { DOCUMENT_FACTS, type DocumentView, fileEvent, presentDocument } from "./document";
import { extractDocument } from "./extract-document";
import { askForRecognition, plainName, type Reading, readingOf } from "./store-reading";

const FILE_UPLOADED = auditAction("file.uploaded", "Uploaded a document");

/** Where it is being attached, so that it is protected before any message is sent. */
const home = z.object({
  chat_id: id.optional(),
  matter_id: id.optional(),
  minimum_inference_tier: z.coerce.number().pipe(tier).optional(),
});

export const uploadInput = home.extend({
  reuse: z
    .stringbool()
    .optional()
    .describe("If true, a file that is already stored in this place, and unused, is given again."),
  file: z.tuple([z.instanceof(SpooledFile)], "Send one file, in a part named file."),
});

export type Placement = Pick<Document, "chatId" | "matterId" | "tierFloor"> &
  Partial<Pick<Document, "emailId" | "emailPosition">>;

export type NewDocument = Reading & Pick<Document, "name" | "bytes" | "size" | "sha256">;

/** The slow part, for before the transaction. It refuses a file that cannot be read. */
export async function readNewDocument(file: NamedFile): Promise<NewDocument> {
  const name = plainName(file.name);
  const bytes = file.bytes as Document["bytes"];
  const reading = readingOf(await extractDocument(bytes, name));
  return { ...reading, name, bytes, size: bytes.length, sha256: sha256(bytes) };
}

export async function storeDocument(
  { db, actor }: Context,
  read: NewDocument,
  placement: Placement,
): Promise<Outcome<DocumentView>> {
  const document = await db.document.create({
    data: { ...read, ...placement, userId: actor.id },
    select: DOCUMENT_FACTS,
  });
  const isScan = document.status === "pending";
  if (isScan) await askForRecognition(db, actor.id);
  // Not its name, which often names the client.
  const details = { format: document.format, size: document.size, sha256: document.sha256 };
  return {
    result: presentDocument(document),
    events: [fileEvent(FILE_UPLOADED, document, details)],
    afterCommit: isScan ? wakeWorker : undefined,
  };
}

/** For a file that may be sent twice, as after a lost connection. */
export async function storeDocumentOnce(
  ctx: Context,
  read: NewDocument,
  placement: Placement,
): Promise<Outcome<DocumentView>> {
  const { name, sha256, readerVersion } = read;
  const earlier = await ctx.db.document.findFirst({
    where: {
      ...{ userId: ctx.actor.id, name, sha256, readerVersion, ...placement },
      emailId: null,
      status: { not: "failed" },
      // One that is in use would tie this upload to another's tier, and to its deletion.
      messages: { none: {} },
      tableCells: { none: {} },
      testAnswers: { none: {} },
    },
    select: DOCUMENT_FACTS,
  });
  if (!earlier) return storeDocument(ctx, read, placement);
  return { result: presentDocument(earlier), events: [] };
}

/** Ask again when storing, since the place may have been tightened while the file was being read. */
export async function placementIn(
  ctx: Context,
  { chat_id, matter_id, minimum_inference_tier }: z.output<typeof home>,
): Promise<Placement> {
  const matter = matter_id ? await lockOwnMatter(ctx, matter_id) : null;
  const chat = chat_id ? await lockOwnChat(ctx, chat_id) : null;
  const chatFloor = chat && (await floorInForce(ctx.db, chat.id));
  return {
    chatId: chat?.id ?? null,
    matterId: matter?.id ?? chat?.matterId ?? null,
    tierFloor: strictestTier([minimum_inference_tier, matter?.tierFloor, chatFloor?.tier]),
  };
}
