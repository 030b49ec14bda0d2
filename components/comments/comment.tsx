import type { ReactNode } from "react";
import { Badge, Time } from "@/components/ui";
import type { CommentView } from "@/lib/features/library/comments/comment";

/** A name from a file is never shown without the account that sent the file. */
export function Byline({ comment }: { comment: CommentView }): ReactNode {
  const { author_name, name_in_file, created_at, edited } = comment;
  return (
    <p className="text-[13px] text-muted">
      {name_in_file === null ? (
        <span className="mr-1 font-medium text-ink">{author_name} </span>
      ) : (
        <>
          <bdi className="font-medium text-ink">“{name_in_file}”</bdi>, in a Word file that{" "}
          <span className="mr-1">{author_name} uploaded </span>
        </>
      )}
      <span className="text-xs">
        <Time iso={created_at} to="minute" />
        {edited && " · edited"}
      </span>{" "}
      {comment.private && <Badge tone="warning">Only you</Badge>}
    </p>
  );
}

export function Said({ comment: { body, mentions } }: { comment: CommentView }): ReactNode {
  if (body === "") return <p className="text-muted italic">This comment was deleted.</p>;
  const names = mentions.map(({ name }) => `@${name}`);
  return <p className="leading-relaxed whitespace-pre-wrap">{withNames(body, names)}</p>;
}

function withNames(text: string, [name, ...others]: string[]): ReactNode {
  if (!name) return text;
  return text.split(name).map((between, index) => (
    <span key={index}>
      {index > 0 && <span className="font-medium text-accent">{name}</span>}
      {withNames(between, others)}
    </span>
  ));
}

export function Quotation({ children }: { children: string }): ReactNode {
  return <q className="line-clamp-2 font-serif text-muted italic">{children}</q>;
}

/** For reading only. */
export function Comment({ comment }: { comment: CommentView }): ReactNode {
  return (
    <article className="min-w-0 wrap-anywhere">
      <Byline comment={comment} />
      {comment.passage && <Quotation>{comment.passage.quote}</Quotation>}
      <Said comment={comment} />
    </article>
  );
}
