import { z } from "zod";
import { passage } from "@/lib/core/passages/passage";
import type { Prisma } from "@/lib/server/database";
import { type Context, timestamp, uuid } from "@/lib/server/operation";

export const commentBody = z.string().trim().max(10_000);

export const WITH_NAMES = {
  author: true,
  resolvedBy: true,
  revision: { select: { number: true } },
  mentions: { include: { user: true }, orderBy: { userId: "asc" } },
} as const;

export const WITH_COMMENTS = { comments: { include: WITH_NAMES, orderBy: { id: "asc" } } } as const;

export const commentView = z.object({
  id: uuid,
  thread_id: uuid.nullable().describe("For a reply, the first comment of its thread."),
  author_name: z.string().describe("Who wrote it, or who uploaded the file that it came in."),
  name_in_file: z.string().nullable().describe("Whom that file names as its author."),
  body: z.string().describe("Empty if it was deleted, and others had replied."),
  mentions: z.array(z.object({ id: uuid, name: z.string() })),
  passage: passage.nullable(),
  revision: z.int().nullable().describe("For one on a skill, the revision that was being read."),
  private: z
    .boolean()
    .describe("Only you see it, since you wrote it where nobody else could read."),
  resolved_by: z.string().nullable(),
  yours: z.boolean(),
  edited: z.boolean(),
  created_at: timestamp,
});

export type CommentView = z.output<typeof commentView>;

type NewComment = Omit<Prisma.CommentUncheckedCreateInput, "authorId">;

export async function insertComment(
  { db, actor }: Context,
  comment: NewComment,
): Promise<CommentView> {
  const data = { ...comment, authorId: actor.id };
  return presentComment(await db.comment.create({ data, include: WITH_NAMES }), actor.id);
}

export function presentComment(
  comment: Prisma.CommentGetPayload<{ include: typeof WITH_NAMES }>,
  readerId: string,
): CommentView {
  return {
    id: comment.id,
    thread_id: comment.threadId,
    author_name: comment.author.displayName,
    name_in_file: comment.nameInFile,
    body: comment.body,
    mentions: comment.mentions.map(({ user }) => ({ id: user.id, name: user.displayName })),
    passage: passage.nullable().parse(comment.passage),
    revision: comment.revision?.number ?? null,
    private: comment.private,
    resolved_by: comment.resolvedBy?.displayName ?? null,
    yours: comment.authorId === readerId,
    edited: comment.editedAt !== null,
    created_at: comment.createdAt.toISOString(),
  };
}

/** Leaves out what someone else wrote while a skill was theirs alone. */
export function commentsOpenTo(userId: string): Prisma.CommentWhereInput {
  return { OR: [{ private: false }, { authorId: userId }] };
}
