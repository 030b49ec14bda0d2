import { randomUUID } from "node:crypto";
import { conflict, forbidden, invalid } from "@/lib/core/errors";
import { strictestFloor } from "@/lib/core/prompt/tiers";
import { eventOfAnswer, lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import {
  floorInForce,
  imposeFloor,
  SAVED_WORK,
} from "@/lib/features/library/protection/chat-floor";
import { recordOrigins, sourcesOf } from "@/lib/features/library/protection/origins";
import { type Db, takeLock } from "@/lib/server/database";
import type { Chat, Message, WorkspaceFile } from "@/lib/server/generated/client";
import { type AuditAction, auditAction, commit, type Context } from "@/lib/server/operation";

// What a model can do in a workspace. The chat decides whose it is, and in which matter.

const WORKSPACE_LISTED = auditAction("workspace.listed", "Had a skill list its saved work");
const WORKSPACE_READ = auditAction("workspace.read", "Had a skill read saved work");
const WORKSPACE_WRITTEN = auditAction("workspace.written", "Had a skill save work");

export interface Visit extends Pick<WorkspaceFile, "skillId" | "version"> {
  answer: Pick<Message, "id" | "chatId">;
  /** Of the model that is asking. */
  tier: number;
  onWithheld: (notice: string) => void;
}

export type Workspace = Pick<WorkspaceFile, "userId" | "matterId" | "skillId" | "version">;
type Note = Omit<WorkspaceFile, "content">;

const LIMITS = { files: 32, fileBytes: 64 * 1024, bytes: 2 ** 20 };

/** Writes and resets take turns. */
export function lockWorkspace(
  db: Db,
  { userId, matterId, skillId, version }: Workspace,
): Promise<unknown> {
  return takeLock(db, `workspace:${userId}:${matterId}:${skillId}:${version}`);
}

export function listNotes(ctx: Context, visit: Visit): Promise<object> {
  return inWorkspace(ctx, visit, WORKSPACE_LISTED, async ({ notes, reveal }) => {
    const shown = await reveal(notes);
    const files = shown.map(({ name, size, revision, updatedAt }) => ({
      name,
      size_bytes: size,
      revision,
      updated_at: updatedAt.toISOString(),
    }));
    return { files, too_confidential_for_this_model: notes.length - shown.length };
  });
}

export function readNote(ctx: Context, visit: Visit, name: string): Promise<object> {
  return inWorkspace(ctx, visit, WORKSPACE_READ, async ({ db, notes, reveal }) => {
    const note = notes.find((one) => one.name === name);
    if (!note) throw invalid("name", "No file of this name has been saved.");
    if ((await reveal([note])).length === 0)
      throw forbidden("This file may go only to a more confidential model.");
    const { content, revision } = await db.workspaceFile.findUniqueOrThrow({
      where: { id: note.id },
    });
    return { name, revision, content };
  });
}

export function writeNote(
  ctx: Context,
  visit: Visit,
  {
    name,
    content,
    expected_revision,
  }: { name: string; content: string; expected_revision: string | null },
): Promise<object> {
  return inWorkspace(ctx, visit, WORKSPACE_WRITTEN, async ({ db, workspace, notes }) => {
    const before = notes.find((one) => one.name === name);
    if ((before?.revision ?? null) !== expected_revision) {
      throw conflict(
        "stale_revision",
        "Conflict: the file is not at that revision. Read it again.",
      );
    }
    const size = Buffer.byteLength(content);
    const others = notes.filter((one) => one !== before);
    if (size > LIMITS.fileBytes) throw invalid("content", "A file can hold at most 64 KiB.");
    if (others.length >= LIMITS.files)
      throw invalid("name", `A workspace can hold at most ${LIMITS.files} files.`);
    if (others.reduce((sum, other) => sum + other.size, size) > LIMITS.bytes) {
      throw invalid("content", "A workspace can hold at most 1 MiB in all.");
    }

    const floor = strictestFloor([
      await floorInForce(db, visit.answer.chatId),
      before ? floorOf(before) : null,
    ]);
    const data = { content, size, revision: randomUUID(), tierFloor: floor?.tier ?? null };
    const { id } = await (before
      ? db.workspaceFile.update({ where: { id: before.id }, data })
      : db.workspaceFile.create({ data: { ...workspace, name, ...data } }));
    const sources = await sourcesOf(db, [{ kind: "chat", id: visit.answer.chatId }]);
    await recordOrigins(db, { kind: "note", id }, sources);
    return { name, revision: data.revision };
  });
}

interface Opened {
  db: Db;
  workspace: Workspace;
  notes: Note[];
  /** Those that this model may see. Their floors pass to the chat, since its history will hold them. */
  reveal: (notes: Note[]) => Promise<Note[]>;
}

function inWorkspace(
  ctx: Context,
  visit: Visit,
  action: AuditAction,
  work: (opened: Opened) => Promise<object>,
): Promise<object> {
  const { answer, skillId, version, tier } = visit;
  return commit(ctx, async (db) => {
    const chat: Chat = await lockOwnChat({ ...ctx, db }, answer.chatId);
    const workspace = { userId: chat.userId, matterId: chat.matterId, skillId, version };
    await lockWorkspace(db, workspace);
    await db.chat.update({ where: { id: chat.id }, data: { usedWorkspace: true } });
    const notes = await db.workspaceFile.findMany({
      where: workspace,
      omit: { content: true },
      orderBy: { name: "asc" },
    });

    async function reveal(wanted: Note[]): Promise<Note[]> {
      const allowed = wanted.filter(({ tierFloor }) => tierFloor === null || tier <= tierFloor);
      if (allowed.length < wanted.length)
        visit.onWithheld(
          "Some saved work came from a more confidential chat, and was kept from this model.",
        );
      await imposeFloor(db, chat, allowed.map(floorOf));
      const sources = await sourcesOf(
        db,
        allowed.map(({ id }) => ({ kind: "note", id })),
      );
      const others = sources.filter(({ sourceId }) => sourceId !== chat.id);
      await recordOrigins(db, { kind: "chat", id: chat.id }, others);
      return allowed;
    }
    const result = await work({ db, workspace, notes, reveal });
    const details = { skill_id: skillId, workspace_version: version, matter_id: chat.matterId };
    return { result, events: [eventOfAnswer(action, answer, details)] };
  });
}

function floorOf({ tierFloor }: Note): ReturnType<typeof strictestFloor> {
  return tierFloor === null ? null : { tier: tierFloor, setBy: SAVED_WORK };
}
