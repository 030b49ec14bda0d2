import { countRedactions } from "@/lib/core/prompt/document-marks";
import { asDecided } from "@/lib/features/chat/answers/as-decided";
import { loadDocuments, type Loaded } from "@/lib/features/chat/documents/readable";
import { type Turn, uploaded } from "@/lib/features/chat/runtime/turns";
import { quoted } from "@/lib/formats/plain-text/wording";
import type { Db } from "@/lib/server/database";

/** An unfinished answer of more than this ran away, and would crowd out every later question. */
const RUNAWAY_CHARACTERS = 50_000;
const KEPT_AT_EACH_END = 2000;

const DOCUMENT_LEFT_OUT = "[A document that was attached here cannot be read, and is left out.]";
const ANSWER_LEFT_OUT = "[This answer is left out, because it may repeat blacked-out text.]";
const WHY_ANSWERS_LEFT_OUT =
  "The model was not sent some earlier answers. They came from an older reading of a document, and may repeat text that is blacked out in it.";

interface History {
  turns: Turn[];
  /** What is left out of them, for the person to be told. */
  notices: string[];
}

interface Extent {
  /** Only the messages ahead of this position. */
  before?: number;
  /** An answer to end with, even if the chat no longer shows it. */
  endingWith?: string;
}

/** The chat as a model is sent it: every question, and every answer that has any text. */
export async function loadHistory(db: Db, chatId: string, extent: Extent): Promise<History> {
  const shown = { superseded: false, position: { lt: extent.before } };
  const messages = await db.message.findMany({
    where: { chatId, OR: extent.endingWith ? [shown, { id: extent.endingWith }] : [shown] },
    orderBy: { position: "asc" },
    select: {
      role: true,
      content: true,
      status: true,
      format: true,
      redline: true,
      decisions: true,
      createdAt: true,
      documents: { orderBy: { position: "asc" }, select: { documentId: true } },
    },
  });
  const attached = messages.flatMap(({ documents }) => documents.map((one) => one.documentId));
  const { readable, failed } = await loadDocuments(db, attached);
  const exposures = await exposuresOf(db, { readable, failed });
  const notices = new Set(
    failed.map(({ name, error }) => `${quoted(name)} was not sent to the model. ${error}`),
  );

  const turns: Turn[] = [];
  let exposedUntil = 0;
  for (const message of messages) {
    const { role, status, createdAt } = message;
    if (role === "assistant" && message.content.trim() === "") continue;
    const ids = message.documents.map(({ documentId }) => documentId);
    const documents = ids.flatMap((id) => readable.find((one) => one.id === id) ?? []);
    exposedUntil = Math.max(exposedUntil, ...ids.map((id) => exposures.get(id) ?? 0));

    let content = status === "complete" ? asDecided(message) : reinedIn(message.content);
    if (documents.length < ids.length) content = `${DOCUMENT_LEFT_OUT}\n\n${content}`;
    if (role === "assistant" && createdAt.getTime() < exposedUntil) {
      content = ANSWER_LEFT_OUT;
      notices.add(WHY_ANSWERS_LEFT_OUT);
    }
    const from: Turn["from"] = [{ kind: "chat", id: chatId }];
    turns.push({ role, content, documents: documents.map(uploaded), from });
  }
  return { turns, notices: [...notices] };
}

/**
 * By document: until when its text may have held blacked-out words. That cannot be ruled out for
 * one which today's readers have failed on.
 */
async function exposuresOf(db: Db, { readable, failed }: Loaded): Promise<Map<string, number>> {
  const suspects = [
    ...failed.map(({ id }) => ({ documentId: id })),
    ...readable
      .filter(({ reading }) => reading > 1)
      .map(({ id, text }) => ({ documentId: id, redactions: { lt: countRedactions(text) } })),
  ];
  if (suspects.length === 0) return new Map();
  const exposing = await db.earlierReading.findMany({
    where: { OR: suspects },
    select: { documentId: true, replacedAt: true },
    orderBy: { reading: "asc" },
  });
  return new Map(exposing.map(({ documentId, replacedAt }) => [documentId, replacedAt.getTime()]));
}

function reinedIn(text: string): string {
  if (text.length <= RUNAWAY_CHARACTERS) return text;
  const [start, end] = [text.slice(0, KEPT_AT_EACH_END), text.slice(-KEPT_AT_EACH_END)];
  return `${start}\n\n[Most of this unfinished answer is left out.]\n\n${end}`.toWellFormed();
}
