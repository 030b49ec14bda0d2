import { conflict, notFound } from "@/lib/core/errors";
import type { MaterialKind } from "@/lib/core/prompt/distil/instructions";
import { renderPlaybook, renderTranscript } from "@/lib/core/prompt/distil/transcript";
import { findOwnChat } from "@/lib/features/chat/chats/own-chat";
import { requireOwnDocuments } from "@/lib/features/chat/documents/document";
import { requireReadable } from "@/lib/features/chat/documents/readable";
import { loadHistory } from "@/lib/features/chat/messages/history";
import type { SourcedText } from "@/lib/features/library/protection/material";
import type { Context } from "@/lib/server/operation";
import { sha256 } from "@/lib/server/secrets";

const TAG_LENGTH = 16;

/** What a skill is distilled from, as the model will get it. */
export interface Material extends SourcedText {
  kind: MaterialKind;
  resource: { resourceType: "chat" | "file"; resourceId: string };
  messageCount: number;
  /** Characters left out. */
  cut: number;
  sourceMessageId: string | null;
  modelName: string | null;
}

/** The chat up to an answer, or up to its last. Its documents are mentioned, but not sent. */
export async function conversationMaterial(
  ctx: Context,
  chatId: string,
  messageId?: string | null,
): Promise<Material> {
  const chat = await findOwnChat(ctx, chatId);
  const answer = await ctx.db.message.findFirst({
    where: {
      chatId,
      role: "assistant",
      ...(messageId ? { id: messageId } : { superseded: false, content: { not: "" } }),
    },
    orderBy: { position: "desc" },
  });
  if (!answer && messageId) throw notFound("assistant message");
  if (!answer) throw conflict("nothing_to_capture", "This chat has no answer yet.");

  // Without a named answer, the attorney's closing corrections count too.
  const extent = messageId ? { before: answer.position, endingWith: answer.id } : {};
  const history = await loadHistory(ctx.db, chatId, extent);
  const turns = history.turns.map(({ role, content, documents }) => ({
    role,
    content: "[A document was attached.]\n".repeat(documents.length) + content,
  }));
  return {
    kind: "conversation",
    resource: { resourceType: "chat", resourceId: chat.id },
    ...renderTranscript(turns, sha256(JSON.stringify(turns)).slice(0, TAG_LENGTH)),
    messageCount: turns.length,
    sourceMessageId: answer.id,
    from: [{ kind: "chat", id: chat.id }],
    modelName: chat.model,
  };
}

export async function playbookMaterial(ctx: Context, fileId: string): Promise<Material> {
  await requireOwnDocuments(ctx, [fileId]);
  const { text } = await requireReadable(ctx.db, fileId);
  return {
    kind: "playbook",
    resource: { resourceType: "file", resourceId: fileId },
    text: renderPlaybook(text, sha256(text).slice(0, TAG_LENGTH)),
    messageCount: 0,
    cut: 0,
    sourceMessageId: null,
    from: [{ kind: "document", id: fileId }],
    modelName: null,
  };
}

/** A draft takes its tier and origins from its material, so none can be made once that is deleted. */
export async function requireStillThere(ctx: Context, { resource }: Material): Promise<void> {
  if (resource.resourceType === "chat") await findOwnChat(ctx, resource.resourceId);
  else await requireOwnDocuments(ctx, [resource.resourceId]);
}
