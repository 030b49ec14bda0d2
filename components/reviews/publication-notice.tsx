import type { ReactNode } from "react";
import { ButtonLink, Notice } from "@/components/ui";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import { PutIntoUseButton } from "./put-into-use";
import { SubmitReviewButton } from "./submit-review";

/** Tells an editor when users do not have what the editor is looking at, and what comes next. */
export function PublicationNotice({ skill }: { skill: SkillDetail }): ReactNode {
  if (!skill.review || !skill.is_latest || skill.archived) return null;
  const { required, held, published_revision, latest_review, reviewers_gone } = skill.review;
  const { differs, tests_wanting } = skill.review;
  const unpublished = published_revision !== skill.revision;
  const ofThis = latest_review?.revision === skill.revision ? latest_review : null;
  const stranded = ofThis !== null && reviewers_gone;
  const isOpen = ofThis?.status === "pending" || ofThis?.status === "changes_requested";
  const active = isOpen && !stranded ? ofThis : null;
  if (!unpublished && !held && !isOpen) return null;

  const needsSubmitting = required && !skill.attestation && (differs || held);
  const waitsForOwner = differs && !required;
  const sentences = [
    differs && `People use revision ${published_revision}, and not this one.`,
    unpublished &&
      !differs &&
      `People use revision ${published_revision}, which has the same text.`,
    held && "Some of those it is meant for do not get it until a revision is approved.",
    active?.status === "pending" && "This revision is waiting for review.",
    active?.status === "pending" && tests_wanting && `It cannot be approved yet. ${tests_wanting}`,
    active?.status === "changes_requested" && "The reviewer has asked for changes.",
    stranded && "Nobody who was asked to review this revision still has access. Ask someone else.",
    !isOpen && needsSubmitting && "This revision needs review.",
    waitsForOwner &&
      `Saves stay out of use until ${skill.can.manage ? "you put" : "its owner puts"} one into use, so that withdrawn text cannot return unseen.`,
  ];
  const actions = [
    active && (
      <ButtonLink key="open" href={`/reviews/${active.id}`} size="small">
        Open the review
      </ButtonLink>
    ),
    !active && (stranded || needsSubmitting) && <SubmitReviewButton key="submit" skill={skill} />,
    waitsForOwner && skill.can.manage && (
      <PutIntoUseButton
        key="use"
        skillId={skill.id}
        from={published_revision}
        to={skill.revision}
      />
    ),
  ].filter(Boolean);
  return (
    <Notice tone={differs || held ? "warning" : "neutral"} action={actions.length > 0 && actions}>
      {sentences.filter(Boolean).join(" ")}
    </Notice>
  );
}
