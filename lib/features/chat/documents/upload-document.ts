import { readFile } from "node:fs/promises";
import { z } from "zod";
import { strictestTier } from "@/lib/core/prompt/tiers";
import { lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import { lockOwnMatter } from "@/lib/features/chat/matters/matter";
import { floorInForce } from "@/lib/features/library/protection/chat-floor";
import type { Document } from "@/lib/server/database";
import { auditAction, type Context, defineTask, id, tier } from "@/lib/server/operation";
import { SpooledFile } from "@/lib/server/operation/rest/spool-uploads";
import { sha256 } from "@/lib/server/secrets";
import { DOCUMENT_FACTS, documentView, fileEvent, presentDocument } from "./document";
import { extractDocument } from "./extract-document";

const FILE_UPLOADED = auditAction("file.uploaded", "Uploaded a document");

const ONE_FILE = "Send one file, in a part named file.";

/** Where it is being attached, so that it is protected before any message is sent. */
const home = z.object({
  chat_id: id.optional(),
  matter_id: id.optional(),
  minimum_inference_tier: z.coerce.number().pipe(tier).optional(),
});

export const uploadDocument = defineTask({
  summary: "Upload a document, which is kept only if its text can be read",
  route: "POST /files",
  status: 201,
  limit: "imports",
  input: home.extend({ file: z.tuple([z.instanceof(SpooledFile)], ONE_FILE) }),
  output: documentView,
  authorize: protectionIn,
  async run(ctx, { file: [file], ...given }) {
    const bytes = await readFile(file.diskPath);
    const name = plainName(file.name);
    const facts = { name, size: bytes.length, sha256: sha256(bytes) };
    const { locations, ...extracted } = await extractDocument(bytes, name);

    return ctx.commit(async (db) => {
      const document = await db.document.create({
        data: {
          ...facts,
          ...extracted,
          bytes,
          // Again, since it may have been tightened while the file was being read.
          ...(await protectionIn({ ...ctx, db }, given)),
          userId: ctx.actor.id,
          locations: locations.map(({ start, label }) => ({ start, label })),
        },
        select: DOCUMENT_FACTS,
      });
      // Not its name, which often names the client.
      const details = { format: document.format, size: document.size, sha256: document.sha256 };
      const uploaded = fileEvent(FILE_UPLOADED, document, details);
      return { result: presentDocument(document), events: [uploaded] };
    });
  },
});

async function protectionIn(
  ctx: Context,
  { chat_id, matter_id, minimum_inference_tier }: z.output<typeof home>,
): Promise<Pick<Document, "chatId" | "matterId" | "tierFloor">> {
  const matter = matter_id ? await lockOwnMatter(ctx, matter_id) : null;
  const chat = chat_id ? await lockOwnChat(ctx, chat_id) : null;
  const chatFloor = chat && (await floorInForce(ctx.db, chat.id));
  return {
    chatId: chat?.id ?? null,
    matterId: matter?.id ?? chat?.matterId ?? null,
    tierFloor: strictestTier([minimum_inference_tier, matter?.tierFloor, chatFloor?.tier]),
  };
}

/** Without its folders, and on one line, since the name goes into prompts. */
function plainName(uploaded: string): string {
  const base = uploaded.split(/[/\\]/).at(-1) ?? "";
  const line = base.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").trim();
  return line.slice(-200).toWellFormed() || "Document";
}
