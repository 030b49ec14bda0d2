import { type ReactNode, useMemo } from "react";
import { CommentedText } from "@/components/comments/commented-text";
import type { Commenting } from "@/components/comments/commenting";
import { COMPARING } from "@/components/ui/redline";
import { useHydrated } from "@/components/ui/use-hydrated";
import { withoutLine } from "@/lib/core/passages/without-line";
import type { TextChange } from "@/lib/core/skill-file";
import { DocumentRedline } from "./document-redline";
import { InstructionsRedline } from "./instructions-redline";
import { RedlinedLines } from "./redlined-lines";

interface RedlinedTextProps {
  /** Names this text in a comment. */
  part: string;
  change: TextChange;
  commenting?: Commenting;
  as?: "document" | "words" | "code";
  /** For a text that is new as a whole, where marking every word would only make it hard to read. */
  unmarked?: boolean;
}

/** A redline whose unchanged stretches are folded, and whose passages can be commented on. */
export function RedlinedText({
  part,
  change,
  commenting,
  as = "words",
  unmarked,
}: RedlinedTextProps): ReactNode {
  const inBrowser = useHydrated();
  const { before, after } = change;
  const given = inBrowser ? commenting?.comments : undefined;
  const comments = useMemo(() => {
    const place = withoutLine({ before, after }, as === "document");
    return given?.map((comment) =>
      comment.passage?.part === part ? { ...comment, passage: place(comment.passage) } : comment,
    );
  }, [given, part, before, after, as]);
  if (!inBrowser) return COMPARING;

  const Document = part === "Instructions" ? InstructionsRedline : DocumentRedline;
  const redline =
    as === "document" ? (
      <Document {...change} unmarked={unmarked} />
    ) : (
      <RedlinedLines {...change} code={as === "code"} unmarked={unmarked} />
    );
  if (!commenting || !comments) return redline;
  return (
    <CommentedText part={part} commenting={{ ...commenting, comments }}>
      {redline}
    </CommentedText>
  );
}
