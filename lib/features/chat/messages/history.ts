import { asDecided } from "@/lib/features/chat/answers/as-decided";
import { type Turn, uploaded } from "@/lib/features/chat/runtime/turns";
import type { Db } from "@/lib/server/database";

/** An unfinished answer of more than this ran away, and would crowd out every later question. */
const RUNAWAY_CHARACTERS = 50_000;
const KEPT_AT_EACH_END = 2000;

/** The chat as a model is sent it: every question, and every answer that has any text. */
export async function loadTurns(db: Db, chatId: string, before?: number): Promise<Turn[]> {
  const messages = await db.message.findMany({
    where: { chatId, superseded: false, position: { lt: before } },
    orderBy: { position: "asc" },
    select: {
      role: true,
      content: true,
      status: true,
      format: true,
      redline: true,
      decisions: true,
      documents: {
        orderBy: { position: "asc" },
        select: { document: { select: { id: true, name: true, text: true, sha256: true } } },
      },
    },
  });
  return messages
    .filter(({ role, content }) => role === "user" || content.trim() !== "")
    .map((message) => ({
      role: message.role,
      content: message.status === "complete" ? asDecided(message) : reinedIn(message.content),
      documents: message.documents.map(({ document }) => uploaded(document)),
      from: [{ kind: "chat", id: chatId }],
    }));
}

function reinedIn(text: string): string {
  if (text.length <= RUNAWAY_CHARACTERS) return text;
  const [start, end] = [text.slice(0, KEPT_AT_EACH_END), text.slice(-KEPT_AT_EACH_END)];
  return `${start}\n\n[Most of this unfinished answer is left out.]\n\n${end}`.toWellFormed();
}
