import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { presentProtection, protection } from "@/lib/features/library/protection/protection";
import { eventsAbout } from "@/lib/server/audit/event";
import type { Prisma } from "@/lib/server/database";
import { ReadingStatus } from "@/lib/server/generated/enums";
import { auditAction, type Context, uuid } from "@/lib/server/operation";

// A document is private to whoever uploaded it, whatever anyone's account role.

export const FILE_DELETED = auditAction("file.deleted", "Deleted a document");

export const MAX_DOCUMENTS_PER_MESSAGE = 50;

export const BEING_READ: { status: { in: ReadingStatus[] } } = {
  status: { in: ["pending", "running"] },
};

/** A Prisma selection that leaves the bytes and the text in the database. */
export const DOCUMENT_FACTS = {
  id: true,
  name: true,
  format: true,
  size: true,
  sha256: true,
  pages: true,
  notices: true,
  status: true,
  error: true,
  scannedPages: true,
  doubtfulPages: true,
  pagesDone: true,
  attachments: true,
  emailId: true,
  emailPosition: true,
  tierFloor: true,
  matter: { select: { id: true, name: true } },
} as const;

export type DocumentFacts = Prisma.DocumentGetPayload<{ select: typeof DOCUMENT_FACTS }>;

export const documentView = protection.extend({
  id: uuid,
  name: z.string(),
  format: z.string(),
  size: z.int().describe("In bytes."),
  sha256: z.string(),
  pages: z.int().nullable(),
  notices: z.array(z.string()),
  status: z.enum(ReadingStatus).describe("It can be used only once this is completed."),
  error: z.string().nullable().describe("Why it failed."),
  progress: z.object({ done: z.int(), total: z.int() }).describe("In scanned pages."),
  scanned_pages: z.array(z.int()).describe("Those whose text comes from text recognition."),
  doubtful_pages: z.array(z.int()).describe("Those where words may well be wrong or missing."),
  attachments: z.array(z.object({ name: z.string(), size: z.int() })).describe("Of an email."),
  came_with: z
    .object({ file_id: uuid, position: z.int() })
    .nullable()
    .describe("The email whose attachment it is."),
});

export type DocumentView = z.output<typeof documentView>;

export function presentDocument(document: DocumentFacts): DocumentView {
  const { id, name, format, size, sha256, pages, notices, status, error } = document;
  const { scannedPages, emailId, emailPosition } = document;
  return {
    ...{ id, name, format, size, sha256, pages, notices, status, error },
    ...presentProtection(document),
    progress: { done: document.pagesDone, total: scannedPages.length },
    scanned_pages: scannedPages,
    doubtful_pages: document.doubtfulPages,
    attachments: document.attachments as DocumentView["attachments"],
    came_with: emailId ? { file_id: emailId, position: emailPosition ?? 0 } : null,
  };
}

/** In the order asked for. One named twice counts once. */
export async function requireOwnDocuments(
  { db, actor }: Context,
  ids: string[],
): Promise<DocumentFacts[]> {
  if (ids.length === 0) return [];
  const found = await db.document.findMany({
    where: { id: { in: ids }, userId: actor.id },
    select: DOCUMENT_FACTS,
  });
  return [...new Set(ids)].map((id) => {
    const document = found.find((candidate) => candidate.id === id);
    if (!document) throw notFound("file");
    return document;
  });
}

export const fileEvent = eventsAbout("file");
