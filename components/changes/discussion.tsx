import type { ReactNode } from "react";
import { Comment, CommentForm } from "./comment";
import type { Commenting } from "./redlined-text";

/** Every comment in order, so that none is missed inside a folded part of the redline. */
export function Discussion({ comments, post }: Commenting): ReactNode {
  return (
    <section aria-label="Comments" className="grid gap-4">
      <h2 className="font-serif text-xl font-semibold">Comments</h2>
      {comments.map((comment) => (
        <Comment key={comment.id} comment={comment} />
      ))}
      <CommentForm post={post} />
    </section>
  );
}
