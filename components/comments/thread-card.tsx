import { Check } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button, ConfirmButton } from "@/components/ui";
import { offerUndo, useChange } from "@/components/ui/use-change";
import type { CommentView } from "@/lib/features/library/comments/comment";
import {
  deleteCommentAction,
  editCommentAction,
  replyToCommentAction,
  resolveThreadAction,
  showThreadAction,
} from "@/lib/features/library/discussions/actions";
import { Byline, Said } from "./comment";
import { CommentForm } from "./comment-form";
import type { Commenting, Thread } from "./commenting";

const QUIET = { size: "small", variant: "ghost" } as const;

interface ThreadCardProps {
  thread: Thread;
  commenting: Commenting;
  /** What it is about. */
  children?: ReactNode;
}

export function ThreadCard({ thread, commenting, children }: ThreadCardProps): ReactNode {
  const { id: comment_id, resolved_by, replies } = thread;
  const change = useChange();
  const card = useRef<HTMLElement>(null);
  const [replying, setReplying] = useState(false);
  const comments = [thread, ...replies];
  // A reply is read by those who see the revision that its thread began on.
  const scope = { ...commenting.scope, revision: thread.revision ?? undefined };
  const takeFocus = (): void => card.current?.focus({ preventScroll: true });

  async function setResolved(resolved: boolean): Promise<void> {
    const { ok } = await change(resolveThreadAction, { comment_id, resolved });
    if (ok && resolved) offerUndo("The comment is resolved.", () => setResolved(false));
  }

  return (
    <article
      ref={card}
      tabIndex={-1}
      aria-label={`Thread by ${thread.author_name}`}
      className="grid min-w-0 gap-2.5 font-sans text-sm wrap-anywhere outline-none"
    >
      {children}
      {comments.map((comment) => (
        <Entry
          key={comment.id}
          comment={comment}
          commenting={{ ...commenting, scope }}
          onEdited={takeFocus}
        />
      ))}
      {resolved_by && (
        <p className="flex items-center gap-1 text-[13px] text-muted">
          <Check /> Resolved by {resolved_by}
        </p>
      )}
      {replying && (
        <CommentForm
          label="Your reply"
          submitLabel="Post reply"
          hint={audienceOfReply(thread, commenting)}
          scope={scope}
          send={(remark) => change(replyToCommentAction, { comment_id, ...remark })}
          onDone={() => {
            setReplying(false);
            takeFocus();
          }}
        />
      )}
      {!replying && commenting.state !== "archived" && (
        <div className="flex flex-wrap gap-1.5">
          <Button size="small" onClick={() => setReplying(true)}>
            Reply
          </Button>
          <Button size="small" onClick={() => setResolved(!resolved_by)}>
            {resolved_by ? "Reopen" : "Resolve"}
          </Button>
          {commenting.hasReaders && comments.some((comment) => comment.private) && (
            <Button size="small" onClick={() => change(showThreadAction, { comment_id })}>
              Show to readers
            </Button>
          )}
        </div>
      )}
    </article>
  );
}

/** A thread from an earlier revision may have more readers than the revision that is on the page. */
function audienceOfReply(thread: Thread, { scope, audience }: Commenting): string {
  if (thread.private) return "Only you will see it.";
  if (thread.revision === null || thread.revision === scope.revision) return audience;
  return `Anyone who can read revision ${thread.revision}, where this thread began, will see it.`;
}

function Entry(props: {
  comment: CommentView;
  commenting: Commenting;
  onEdited: () => void;
}): ReactNode {
  const { comment, commenting, onEdited } = props;
  const comment_id = comment.id;
  const change = useChange();
  const [editing, setEditing] = useState(false);
  if (editing) {
    return (
      <CommentForm
        label="Your comment"
        submitLabel="Save comment"
        scope={commenting.scope}
        initial={comment}
        send={(remark) => change(editCommentAction, { comment_id, ...remark })}
        onDone={() => {
          setEditing(false);
          onEdited();
        }}
      />
    );
  }
  return (
    <div className={comment.thread_id ? "border-t pt-2.5" : undefined}>
      <Byline comment={comment} />
      <Said comment={comment} />
      {comment.yours && comment.body !== "" && commenting.state === "open" && (
        <div className="-mb-1 -ml-2.5 flex">
          {comment.name_in_file === null && (
            <Button {...QUIET} aria-label="Edit your comment" onClick={() => setEditing(true)}>
              Edit
            </Button>
          )}
          <ConfirmButton
            {...QUIET}
            aria-label="Delete your comment"
            question="Delete this comment?"
            consequence="It goes for good. Any replies to it stay."
            confirmLabel="Delete comment"
            onConfirm={() => change(deleteCommentAction, { comment_id })}
          >
            Delete
          </ConfirmButton>
        </div>
      )}
    </div>
  );
}
