import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { presentProtection, protection } from "@/lib/features/library/protection/protection";
import { auditAction } from "@/lib/server/audit/audit-action";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Prisma } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation/define";
import { uuid } from "@/lib/server/operation/outputs";

// A document is private to whoever uploaded it, whatever anyone's account role.

const FILE_DELETED = auditAction("file.deleted", "Deleted a document");

export const MAX_DOCUMENTS_PER_MESSAGE = 50;

/** A Prisma selection that leaves the bytes and the text in the database. */
export const DOCUMENT_FACTS = {
  id: true,
  name: true,
  format: true,
  size: true,
  sha256: true,
  pages: true,
  notices: true,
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
});

export type DocumentView = z.output<typeof documentView>;

export function presentDocument({ tierFloor, ...facts }: DocumentFacts): DocumentView {
  return { ...facts, ...presentProtection({ tierFloor, matter: facts.matter }) };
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

export function documentDeleted(id: string): NewAuditEvent {
  return { action: FILE_DELETED, resourceType: "file", resourceId: id };
}
