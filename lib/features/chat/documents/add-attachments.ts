import { z } from "zod";
import { isZipName } from "@/lib/core/documents/path-name";
import { invalid } from "@/lib/core/errors";
import type { NamedFile } from "@/lib/formats/document-text/types";
import { defineTask, id, linesOf, type TaskContext } from "@/lib/server/operation";
import { type AddedFile, addedFile, addFile, addZip, type Store } from "./add-many";
import { DOCUMENT_FACTS, presentDocument, requireOwnDocuments } from "./document";
import { extractDocument } from "./extract-document";
import { storeDocument } from "./store-document";
import { plainName } from "./store-reading";

/** One that has been added before is given again, so this is safe to repeat. */
export const addAttachments = defineTask({
  summary: "Make documents of an email’s attachments, with its tier, chat and matter",
  route: "POST /files/{file_id}/attachments",
  limit: "imports",
  input: z.strictObject({
    file_id: id,
    positions: z
      .array(z.int().min(0))
      .max(1000)
      .optional()
      .describe("Places in its attachments, from 0. Without it, all of them."),
  }),
  output: linesOf(addedFile),
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  async run(ctx, { file_id, positions }) {
    const email = await ctx.db.document.findUniqueOrThrow({
      where: { id: file_id },
      select: { name: true, bytes: true },
    });
    const { attachments = [] } = await extractDocument(email.bytes, email.name);
    const chosen = [...new Set(positions ?? attachments.keys())].map((position) => {
      const file = attachments[position];
      if (!file) throw invalid("positions", `It has no attachment ${position}.`, "no_such_item");
      return { position, name: plainName(file.name), bytes: file.bytes };
    });
    return addEach(ctx, file_id, chosen);
  },
});

async function* addEach(
  ctx: TaskContext,
  emailId: string,
  chosen: (NamedFile & { position: number })[],
): AsyncGenerator<AddedFile> {
  for (const { position, ...file } of chosen) {
    const store = storeWith(emailId, position);
    if (isZipName(file.name)) yield* addZip(ctx, file, store);
    else yield await addFile(ctx, file, store);
  }
}

function storeWith(emailId: string, emailPosition: number): Store {
  return async (ctx, read) => {
    const { db } = ctx;
    // Locked, so that it is not tightened unseen, and two windows do not both add one file.
    await db.$executeRaw`SELECT FROM documents WHERE id = ${emailId}::uuid FOR NO KEY UPDATE`;
    await requireOwnDocuments(ctx, [emailId]);
    const earlier = await db.document.findFirst({
      where: { emailId, emailPosition, name: read.name, sha256: read.sha256 },
      select: DOCUMENT_FACTS,
    });
    if (earlier) return { result: presentDocument(earlier), events: [] };
    const inherited = await db.document.findUniqueOrThrow({
      where: { id: emailId },
      select: { chatId: true, matterId: true, tierFloor: true },
    });
    return storeDocument(ctx, read, { ...inherited, emailId, emailPosition });
  };
}
