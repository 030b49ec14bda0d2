import { findOwnChat } from "@/lib/features/chat/chats/own-chat";
import { presentMessage, WITH_ATTACHMENTS } from "@/lib/features/chat/messages/message";
import { type VisibleNames, visibleNames } from "@/lib/features/library/skills/visible-names";
import { canReadReceipts } from "@/lib/server/access/account-policy";
import type { Actor } from "@/lib/server/access/actor";
import type { AttachedBy, Chat, Db, MessageStatus, Prisma } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation/define";

/**
 * Names, numbers and digests. No entry holds the text of a message, a skill or a document. For an
 * auditor who may not see a skill, its name and the paths of its files are null.
 */
interface Details {
  skill: {
    skill_id: string;
    skill_name: string | null;
    version: string;
    revision: number;
    digest: string;
    attached_by: AttachedBy;
  };
  /** The name is null for an auditor, since it often names the client. */
  document: { file_id: string; name: string | null; sha256: string };
  reference_read: {
    skill_name: string | null;
    path: string | null;
    sha256: string;
    offset_bytes: number;
    end_offset_bytes: number;
  };
  /** With neither an exit code nor an error, it is running or Deskbook was stopped. */
  script_run: {
    skill_name: string | null;
    script: string;
    bundle_digest: string;
    exit_code: number | null;
    error: string | null;
  };
  inference: {
    model: string;
    tier: number | null;
    provider: string | null;
    provider_model: string | null;
    status: MessageStatus;
    input_tokens: number | null;
    output_tokens: number | null;
    cost_usd: number | null;
    prompt_sha256: string | null;
    profile_revision: number | null;
    tools: string[];
  };
  error: { code: string; sent: boolean };
}

/** `message_id` is the answer's. */
export type ReceiptEntry = {
  [Kind in keyof Details]: {
    ts: string;
    kind: Kind;
    detail: Details[Kind] & { message_id: string };
  };
}[keyof Details];

const WITH_RECEIPT = {
  ...WITH_ATTACHMENTS,
  receipt: { omit: { systemPrompt: true } },
  reads: { orderBy: { id: "asc" } },
  scriptRuns: { orderBy: { id: "asc" } },
} as const;

type Recorded = Prisma.MessageGetPayload<{ include: typeof WITH_RECEIPT }>;

/** Besides its author, an auditor may read a chat's receipts. */
export async function chatForReceipts(ctx: Context, id: string): Promise<Chat> {
  const audited = canReadReceipts(ctx.actor) && (await ctx.db.chat.findUnique({ where: { id } }));
  return audited || findOwnChat(ctx, id);
}

/** Oldest first, and including answers that were retried, since those were sent too. */
export async function receiptEntries(db: Db, chat: Chat, reader: Actor): Promise<ReceiptEntry[]> {
  const messages = await db.message.findMany({
    where: { chatId: chat.id },
    orderBy: { position: "asc" },
    include: WITH_RECEIPT,
  });
  const isAuthor = chat.userId === reader.id;
  const skillIds = messages.flatMap(({ skills }) => skills.map(({ revision }) => revision.skillId));
  const names = isAuthor ? null : await visibleNames(db, reader, skillIds);
  const documents = new Map<string, Details["document"]>();
  return messages.flatMap((message) => {
    const attached = message.superseded ? [] : message.documents.map(({ document }) => document);
    for (const { id, name, sha256 } of attached) {
      documents.set(id, { file_id: id, name: isAuthor ? name : null, sha256 });
    }
    return message.role === "assistant" ? entriesOf(message, [...documents.values()], names) : [];
  });
}

/** `names` is null for the chat's author, who gets each name as it was. An earlier one may be a client's. */
function entriesOf(
  answer: Recorded,
  documents: Details["document"][],
  names: VisibleNames | null,
): ReceiptEntry[] {
  function nameOf(slug: string, skillId?: string): string | null {
    if (!names) return slug;
    const id = skillId ?? answer.skills.find((skill) => skill.slug === slug)?.revision.skillId;
    return names.get(id ?? "")?.slug ?? null;
  }
  const { status, error } = presentMessage(answer);
  const { model, receipt } = answer;
  const entry = <Kind extends keyof Details>(
    kind: Kind,
    at: Date,
    detail: Details[Kind],
  ): ReceiptEntry =>
    ({ ts: at.toISOString(), kind, detail: { message_id: answer.id, ...detail } }) as ReceiptEntry;

  const failure = error
    ? [entry("error", answer.updatedAt, { code: error.code, sent: model !== null })]
    : [];
  if (model === null) return failure;
  return [
    ...answer.skills.map(({ slug, attachedBy, revision }) =>
      entry("skill", answer.createdAt, {
        skill_id: revision.skillId,
        skill_name: nameOf(slug, revision.skillId),
        version: revision.version,
        revision: revision.number,
        digest: revision.digest,
        attached_by: attachedBy,
      }),
    ),
    ...documents.map((document) => entry("document", answer.createdAt, document)),
    ...answer.reads.map(({ slug, path, sha256, offset, endOffset, createdAt }) =>
      entry("reference_read", createdAt, {
        skill_name: nameOf(slug),
        path: nameOf(slug) === null ? null : path,
        sha256,
        offset_bytes: offset,
        end_offset_bytes: endOffset,
      }),
    ),
    ...answer.scriptRuns.map(({ slug, script, bundleDigest, exitCode, error, createdAt }) =>
      entry("script_run", createdAt, {
        skill_name: nameOf(slug),
        script,
        bundle_digest: bundleDigest,
        exit_code: exitCode,
        error,
      }),
    ),
    entry("inference", answer.updatedAt, {
      model,
      tier: answer.tier,
      provider: receipt?.provider ?? null,
      provider_model: receipt?.providerModel ?? null,
      status,
      input_tokens: answer.inputTokens,
      output_tokens: answer.outputTokens,
      cost_usd: receipt?.cost ?? null,
      prompt_sha256: receipt?.promptSha256 ?? null,
      profile_revision: receipt?.profileRevision ?? null,
      tools: receipt?.tools ?? [],
    }),
    ...failure,
  ];
}
