import type { CitedDocument } from "@/lib/core/citations/cite";
import { conflict, notFound, type Refusal } from "@/lib/core/errors";
import { quoted } from "@/lib/formats/plain-text/wording";
import type { Db, Prisma } from "@/lib/server/database";
import type { DocumentFacts } from "./document";
import { readAgainIfStale } from "./read-again";

// The one way to a document's text, so that nothing is given an outdated or an unfinished one.

const WITH_TEXT = {
  id: true,
  name: true,
  sha256: true,
  text: true,
  locations: true,
  reading: true,
  status: true,
  error: true,
  scannedPages: true,
  doubtfulPages: true,
  pagesDone: true,
} as const;

type Stored = Prisma.DocumentGetPayload<{ select: typeof WITH_TEXT }>;

type Standing = Pick<DocumentFacts, "name" | "status" | "error" | "scannedPages" | "pagesDone">;

export type ReadableDocument = Required<CitedDocument> & { sha256: string };

export interface Loaded {
  /** In the order asked for. Any that has been deleted is in neither list. */
  readable: ReadableDocument[];
  failed: (Standing & { id: string })[];
}

/** For a caller that can do without those that failed. One that is still being read is refused. */
export async function loadDocuments(db: Db, ids: string[]): Promise<Loaded> {
  if (ids.length === 0) return { readable: [], failed: [] };
  await readAgainIfStale(db, ids);
  const stored = await db.document.findMany({ where: { id: { in: ids } }, select: WITH_TEXT });
  stored.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const others = stored.filter(({ status }) => status !== "failed");
  refuseUnread(others);
  return {
    readable: others.map(asReadable),
    failed: stored.filter(({ status }) => status === "failed"),
  };
}

export async function loadReadable(db: Db, ids: string[]): Promise<ReadableDocument[]> {
  const { readable, failed } = await loadDocuments(db, ids);
  refuseUnread(failed);
  return readable;
}

export async function requireReadable(db: Db, id: string): Promise<ReadableDocument> {
  const [document] = await loadReadable(db, [id]);
  if (!document) throw notFound("file");
  return document;
}

export function refuseUnread(documents: Standing[]): void {
  const unread = documents.find(({ status }) => status !== "completed");
  if (unread) throw whyUnread(unread);
}

function whyUnread({ name, status, error, scannedPages, pagesDone }: Standing): Refusal {
  if (status === "failed") {
    return conflict("document_unreadable", `${quoted(name)} cannot be used. ${error}`);
  }
  const detail = `${quoted(name)} is still being read: ${pagesDone} of ${scannedPages.length} scanned pages are done. Try again when it has finished.`;
  return conflict("document_not_ready", detail);
}

function asReadable({ status, error, pagesDone, ...document }: Stored): ReadableDocument {
  return { ...document, locations: document.locations as CitedDocument["locations"] };
}

/** The text that an answer was made from, to show or place its words in. It is never for a model. */
export async function textAsQuoted(db: Db, id: string, reading: number): Promise<CitedDocument> {
  const select = { text: true, locations: true } as const;
  const { earlierReadings, status, ...current } = await db.document.findUniqueOrThrow({
    where: { id },
    select: {
      ...select,
      name: true,
      status: true,
      reading: true,
      earlierReadings: { where: { reading }, select },
    },
  });
  const isCurrent = current.reading === reading && status === "completed";
  const quotedFrom = isCurrent ? current : earlierReadings[0];
  if (!quotedFrom) throw notFound("reading of the file");
  const locations = quotedFrom.locations as CitedDocument["locations"];
  return { id, name: current.name, reading, text: quotedFrom.text, locations };
}
