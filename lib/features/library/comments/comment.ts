import { z } from "zod";
import { type Passage, passage } from "@/lib/core/passages/passage";
import type { Comment, User } from "@/lib/server/database";
import { type Context, timestamp, uuid } from "@/lib/server/operation";

export const commentBody = z.string().trim().max(10_000);

export type { Passage };

export const commentInput = { body: commentBody.min(1), passage: passage.optional() };

export const WITH_COMMENTS = {
  comments: { include: { author: true }, orderBy: { id: "asc" } },
} as const;

export const commentView = z.object({
  id: uuid,
  author_name: z.string().describe("Who wrote it, or who uploaded the file that it came in."),
  name_in_file: z.string().nullable().describe("Whom that file names as its author."),
  body: z.string(),
  passage: passage.nullable(),
  created_at: timestamp,
});

export type CommentView = z.output<typeof commentView>;

export async function insertComment(
  { db, actor }: Context,
  subject: { reviewId: string } | { suggestionId: string },
  { body, passage }: { body: string; passage?: Passage },
): Promise<CommentView> {
  const data = { ...subject, authorId: actor.id, body, passage };
  return presentComment(await db.comment.create({ data, include: { author: true } }));
}

export function presentComment(comment: Comment & { author: User }): CommentView {
  return {
    id: comment.id,
    author_name: comment.author.displayName,
    name_in_file: comment.nameInFile,
    body: comment.body,
    passage: passage.nullable().parse(comment.passage),
    created_at: comment.createdAt.toISOString(),
  };
}
