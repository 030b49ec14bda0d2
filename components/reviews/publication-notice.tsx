import type { ReactNode } from "react";
import { buttonStyle } from "@/components/ui/button-style";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { SkillDetail } from "@/lib/features/skills/view-skill";
import { SubmitReviewButton } from "./submit-review";

/** Tells an editor when users do not have what the editor is looking at, and what comes next. */
export function PublicationNotice({ skill }: { skill: SkillDetail }): ReactNode {
  if (!skill.review || !skill.is_latest || skill.archived) return null;
  const { required, held, published_revision, latest_review, reviewers_gone } = skill.review;
  const unpublished = published_revision !== skill.revision;
  const ofThis = latest_review?.revision === skill.revision ? latest_review : null;
  const stranded = ofThis !== null && reviewers_gone;
  const isOpen = ofThis?.status === "pending" || ofThis?.status === "changes_requested";
  const active = isOpen && !stranded ? ofThis : null;
  if (!unpublished && !held && !isOpen) return null;

  const sentences = [
    unpublished && `People use revision ${published_revision}, and not this one.`,
    held && "Some of those it is meant for do not get it until a revision is approved.",
    active?.status === "pending" && "This revision is waiting for review.",
    active?.status === "changes_requested" && "The reviewer has asked for changes.",
    stranded && "Nobody who was asked to review this revision still has access. Ask someone else.",
    !isOpen && required && !skill.attestation && "This revision needs review.",
    unpublished &&
      !required &&
      "The next save, with all of this revision in it, goes into use at once.",
  ];
  const action = active ? (
    <Link href={`/reviews/${active.id}`} className={buttonStyle({ size: "small" })}>
      Open the review
    </Link>
  ) : (
    (stranded || (required && !skill.attestation)) && <SubmitReviewButton skill={skill} />
  );
  return (
    <Notice tone={unpublished || held ? "warning" : "neutral"} action={action}>
      {sentences.filter(Boolean).join(" ")}
    </Notice>
  );
}
