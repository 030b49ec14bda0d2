import type { Passage } from "@/lib/core/passages/passage";
import type { CommentView } from "@/lib/features/library/comments/comment";
import type { MentionScope } from "@/lib/features/library/discussions/list-mentionable";

export interface Remark {
  body: string;
  mentions: string[];
}

/** All that the comments on a review, a suggestion or a skill need to be told. */
export interface Commenting {
  comments: CommentView[];
  post: (comment: Remark & { passage?: Passage }) => Promise<{ ok: boolean }>;
  /** What a comment is on, for finding whom it can mention. */
  scope: MentionScope;
  /** What was said in a closed review or suggestion cannot be changed. An archived skill takes nothing. */
  state: "open" | "closed" | "archived";
  /** Tells whoever writes a comment who will read it. */
  audience: string;
  /** Whether anyone else could be shown a private comment. */
  hasReaders?: boolean;
  /** The thread that a link led to. */
  sought?: string;
}

export interface Thread extends CommentView {
  replies: CommentView[];
}

export function threadsOf(comments: CommentView[]): Thread[] {
  const threads = new Map<string, Thread>();
  for (const comment of comments) {
    if (comment.thread_id === null) threads.set(comment.id, { ...comment, replies: [] });
  }
  for (const comment of comments) threads.get(comment.thread_id ?? "")?.replies.push(comment);
  return [...threads.values()];
}
