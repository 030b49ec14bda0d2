import { clsx } from "clsx";
import { MessageSquarePlus } from "lucide-react";
import { Fragment, type ReactNode, useMemo, useState } from "react";
import { IconButton } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { COMPARING, Runs } from "@/components/ui/redline";
import { useHydrated } from "@/components/ui/use-hydrated";
import { redlineByLine, type RedlineLine } from "@/lib/core/merge";
import type { TextChange } from "@/lib/core/skill-file";
import type { CommentView, Passage } from "@/lib/features/library/comments/comment";
import { Comment, CommentForm, type PostComment } from "./comment";

/** Unchanged lines shown on each side of a change. */
const CONTEXT = 2;

export interface Commenting {
  comments: CommentView[];
  post: PostComment;
}

interface RedlinedTextProps {
  /** Names this text in a comment. */
  part: string;
  change: TextChange;
  commenting?: Commenting;
  code?: boolean;
  /** For a text that is new as a whole, where marking every word would only make it hard to read. */
  unmarked?: boolean;
}

/** A redline whose unchanged stretches are folded, and whose lines can be commented on. */
export function RedlinedText(props: RedlinedTextProps): ReactNode {
  return useHydrated() ? <RedlinedLines {...props} /> : COMPARING;
}

function RedlinedLines({ part, change, commenting, code, unmarked }: RedlinedTextProps): ReactNode {
  const lines = useMemo(
    () => redlineByLine(change.before, change.after),
    [change.before, change.after],
  );
  const [unfolded, setUnfolded] = useState(false);
  const [writing, setWriting] = useState<Passage[]>([]);
  const comments = commenting?.comments.filter(({ passage }) => passage?.part === part) ?? [];
  const commentsOn = (line: number): CommentView[] =>
    comments.filter(({ passage }) => passage?.line === line);

  const shown = lines.map(
    (_line, index) =>
      unfolded ||
      commentsOn(index).length > 0 ||
      lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(({ changed }) => changed),
  );

  function fold(start: number): ReactNode {
    const end = shown.indexOf(true, start);
    return (
      <button
        key={start}
        type="button"
        onClick={() => setUnfolded(true)}
        className="my-1 block w-full rounded-md bg-sunken py-1 font-sans text-xs text-muted hover:text-ink"
      >
        Show {plural((end < 0 ? lines.length : end) - start, "unchanged line")}
      </button>
    );
  }

  return (
    <div className={clsx("min-w-0", code ? "font-mono text-xs" : "font-serif text-[15px]")}>
      {lines.map((line, index) => {
        if (!shown[index]) return shown[index - 1] !== false && fold(index);
        const text = textOf(line);
        const passage = writing.find((open) => open.line === index);
        const others = writing.filter((open) => open !== passage);
        if (text === "") return <div key={index} className="h-2.5" />;
        return (
          <Fragment key={index}>
            <div className="group flex items-start gap-1">
              <p
                className={clsx(
                  "min-w-0 flex-1 py-0.5 leading-relaxed wrap-anywhere whitespace-pre-wrap",
                  !code && /^#+ /.test(text) && "font-semibold",
                )}
              >
                {unmarked ? spell(line.runs) : <Runs runs={line.runs} />}
              </p>
              {commenting && (
                <IconButton
                  label={`Comment on “${text.slice(0, 40).toWellFormed()}”`}
                  className="size-7! group-hover:opacity-100 focus-visible:opacity-100 pointer-fine:opacity-25"
                  // Keeps a selection, which narrows the quotation.
                  onMouseDown={(event) => event.preventDefault()}
                  onClick={() =>
                    setWriting([...others, { part, line: index, quote: quoteFrom(line) }])
                  }
                >
                  <MessageSquarePlus />
                </IconButton>
              )}
            </div>
            <div className="my-1.5 grid gap-2 border-l-2 border-accent pl-3 font-sans text-sm empty:hidden">
              {commentsOn(index).map((comment) => (
                <Comment key={comment.id} comment={comment} wholeLine={text} />
              ))}
              {commenting && passage && (
                <CommentForm
                  passage={passage}
                  post={commenting.post}
                  onDone={() => setWriting(others)}
                />
              )}
            </div>
          </Fragment>
        );
      })}
    </div>
  );
}

function spell(runs: RedlineLine["runs"]): string {
  return runs.map(({ text }) => text).join("");
}

/** As it now reads, or as it read if it is gone. */
function textOf({ runs }: RedlineLine): string {
  return spell(runs.filter(({ kind }) => kind !== "removed")).trim() || spell(runs).trim();
}

function quoteFrom(line: RedlineLine): string {
  const selected = getSelection()?.toString().trim() ?? "";
  const isInLine = selected !== "" && spell(line.runs).includes(selected);
  return (isInLine ? selected : textOf(line)).slice(0, 2000).toWellFormed();
}
