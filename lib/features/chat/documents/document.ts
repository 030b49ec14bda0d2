import { z } from "zod";
import type { CitedDocument } from "@/lib/core/citations/cite";
import { notFound } from "@/lib/core/errors";
import { presentProtection, protection } from "@/lib/features/library/protection/protection";
import { eventsAbout } from "@/lib/server/audit/event";
import type { Db, Prisma } from "@/lib/server/database";
import { auditAction, type Context, uuid } from "@/lib/server/operation";

// A document is private to whoever uploaded it, whatever anyone's account role.

export const FILE_DELETED = auditAction("file.deleted", "Deleted a document");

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

export async function documentText(db: Db, id: string): Promise<string> {
  return (await db.document.findUniqueOrThrow({ where: { id }, select: { text: true } })).text;
}

export async function findCitable(
  db: Db,
  id: string,
): Promise<(CitedDocument & { sha256: string }) | null> {
  const select = { id: true, name: true, text: true, sha256: true, locations: true } as const;
  const stored = await db.document.findUnique({ where: { id }, select });
  return stored && { ...stored, locations: stored.locations as CitedDocument["locations"] };
}

export const fileEvent = eventsAbout("file");
