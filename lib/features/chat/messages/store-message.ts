import type { DocumentFacts } from "@/lib/features/chat/documents/document";
import type { Db, Prisma } from "@/lib/server/database";
import { type Attachment, pinned } from "./attachments";
import type { MessageWithAttachments } from "./message";

/**
 * Row by row, since the model is not called until this is done. Prisma would read a nested write
 * back in five more statements, and compiles each createMany afresh.
 */
export async function storeMessage(
  db: Db,
  data: Prisma.MessageCreateManyInput,
  attachments: Attachment[] = [],
  documents: DocumentFacts[] = [],
): Promise<MessageWithAttachments> {
  const message = await db.message.create({ data });
  const messageId = message.id;
  for (const [position, attachment] of attachments.entries()) {
    await db.messageSkill.create({ data: { messageId, ...pinned(attachment, position) } });
  }
  for (const [position, { id: documentId }] of documents.entries()) {
    await db.messageDocument.create({ data: { messageId, documentId, position } });
  }
  return {
    ...message,
    skills: attachments.map(({ skill: { slug, title }, ...rest }) => ({ slug, title, ...rest })),
    documents: documents.map((document) => ({ document })),
  };
}
