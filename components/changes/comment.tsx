import { type ReactNode, useState, useTransition } from "react";
import { Button, TextAreaField, Time } from "@/components/ui";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import type { CommentView, Passage } from "@/lib/features/library/comments/comment";

export type PostComment = (comment: {
  body: string;
  passage?: Passage;
}) => Promise<{ ok: boolean }>;

/** Beside its line, a comment repeats the words only if it is about some of them. */
export function Comment(props: { comment: CommentView; wholeLine?: string }): ReactNode {
  const { author_name, name_in_file, created_at, body, passage } = props.comment;
  return (
    <article className="min-w-0 wrap-anywhere">
      <p className="text-[13px] text-muted">
        <span className="font-medium text-ink">{name_in_file ?? author_name}</span>
        {name_in_file && `, in a Word file that ${author_name} uploaded`} ·{" "}
        <Time iso={created_at} to="minute" />
      </p>
      {passage && passage.quote !== props.wholeLine && (
        <q className="line-clamp-2 font-serif text-muted italic">{passage.quote}</q>
      )}
      <p className="leading-relaxed whitespace-pre-wrap">{body}</p>
    </article>
  );
}

interface CommentFormProps {
  passage?: Passage;
  post: PostComment;
  onDone?: () => void;
}

export function CommentForm({ passage, post, onDone }: CommentFormProps): ReactNode {
  const [body, setBody] = useState("");
  useLeaveWarning(body.trim() !== "");
  const [posting, startPosting] = useTransition();

  async function submit(): Promise<void> {
    if (!(await post({ body, passage })).ok) return;
    setBody("");
    onDone?.();
  }

  return (
    <div className="grid gap-2">
      <TextAreaField
        label={passage ? "Comment on this passage" : "Add a comment"}
        autoFocus={passage !== undefined}
        maxLength={10_000}
        value={body}
        onValue={setBody}
      />
      <div className="flex gap-2">
        <Button
          size="small"
          disabled={posting || !body.trim()}
          onClick={() => startPosting(submit)}
        >
          {passage ? "Post on this passage" : "Post comment"}
        </Button>
        {onDone && (
          <Button size="small" variant="ghost" onClick={onDone}>
            Cancel
          </Button>
        )}
      </div>
    </div>
  );
}
