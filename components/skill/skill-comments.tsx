"use client";

import type { ReactNode } from "react";
import { CommentedText } from "@/components/comments/commented-text";
import type { Commenting } from "@/components/comments/commenting";
import { Discussion } from "@/components/comments/discussion";
import { useChange } from "@/components/ui/use-change";
import type { CommentView } from "@/lib/features/library/comments/comment";
import { commentOnSkillAction } from "@/lib/features/library/discussions/actions";
import type { CommentAudience } from "@/lib/features/library/discussions/get-comment-audience";

const AUDIENCES: Record<CommentAudience, string> = {
  you: "Only you will see it, even if you share this skill later.",
  editors: "This revision is not in use, so for now only its editors will see it.",
  readers: "Anyone who can read this skill, now or later, will see it.",
  everyone: "Everyone in the firm will see it.",
};

export interface SkillDiscussion {
  scope: { ref: string; revision: number };
  comments: CommentView[];
  audience: CommentAudience;
  archived: boolean;
  sought?: string;
}

interface SkillCommentsProps {
  discussion: SkillDiscussion;
  part: string;
  /** Whether the comments on the whole skill, and on its other parts, follow. */
  withRest?: boolean;
  children: ReactNode;
}

/** A part of a skill's page, with the comments on it. */
export function SkillComments({
  discussion,
  part,
  withRest,
  children,
}: SkillCommentsProps): ReactNode {
  const { scope, comments, audience, archived, sought } = discussion;
  const change = useChange();
  const commenting: Commenting = {
    scope,
    comments,
    sought,
    state: archived ? "archived" : "open",
    audience: AUDIENCES[audience],
    hasReaders: audience !== "you",
    post: (comment) => change(commentOnSkillAction, { ...scope, ...comment }),
  };
  return (
    <div className="grid gap-10">
      <CommentedText withToolbar part={part} commenting={commenting}>
        {children}
      </CommentedText>
      {withRest && <Discussion commenting={commenting} parts={[part]} />}
    </div>
  );
}
