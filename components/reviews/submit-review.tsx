"use client";

import { Send, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { type DirectoryEntry, DirectoryPicker } from "@/components/accounts/directory-picker";
import {
  ActionForm,
  Button,
  Dialog,
  DialogButton,
  Link,
  Notice,
  TextAreaField,
  TextField,
} from "@/components/ui";
import { jurisdictionLabel } from "@/components/ui/format";
import { STATEMENT_OF_CARE } from "@/lib/core/statement-of-care";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import { submitReviewAction } from "@/lib/features/library/reviews/actions";

type Subject = Pick<SkillDetail, "id" | "revision" | "jurisdiction" | "files" | "review">;

export function SubmitReviewButton({ skill }: { skill: Subject }): ReactNode {
  return (
    <DialogButton size="small" dialog={<SubmitDialog skill={skill} />}>
      <Send /> Submit for review
    </DialogButton>
  );
}

function SubmitDialog({ skill }: { skill: Subject }): ReactNode {
  const hasExample = skill.files.some(({ path }) => path.startsWith("examples/"));
  return (
    <Dialog
      title={`Submit revision ${skill.revision} for review`}
      description="Reviewers see this revision exactly as it is now. Later edits are not part of the review."
    >
      {hasExample ? (
        <div className="grid gap-4">
          <Obstacles skill={skill} />
          <SubmitForm skill={skill} />
        </div>
      ) : (
        <Notice tone="warning">
          A review needs a worked example, so that the reviewer can see what good looks like.{" "}
          <Link href={`/skills/${skill.id}/edit`} className="link">
            Add one under Files and examples
          </Link>
          , and then come back.
        </Notice>
      )}
    </Dialog>
  );
}

function Obstacles({ skill: { id, revision, review } }: { skill: Subject }): ReactNode {
  const latest = review?.latest_review;
  return (
    <>
      {latest?.revision === revision && latest.status === "changes_requested" && (
        <Notice tone="warning">
          Changes were requested to this revision. Your next reviewer will be told that it is
          unchanged.
        </Notice>
      )}
      {review?.tests_wanting && (
        <Notice tone="warning">
          You can submit it, but it cannot be approved yet. {review.tests_wanting}{" "}
          <Link href={`/skills/${id}?tab=tests`} className="link">
            Open its tests
          </Link>
        </Notice>
      )}
    </>
  );
}

function SubmitForm({ skill }: { skill: Subject }): ReactNode {
  const router = useRouter();
  const [reviewers, setReviewers] = useState<DirectoryEntry[]>([]);
  const reviewer_ids = reviewers.map(({ id }) => id);
  return (
    <ActionForm
      action={submitReviewAction}
      toInput={(value) => ({
        skill_id: skill.id,
        revision: skill.revision,
        reviewer_ids,
        attestation: {
          role: value("attestation.role"),
          jurisdictions: value("jurisdictions"),
          statement: value("attestation.statement"),
        },
      })}
      onDone={({ id }) => router.push(`/reviews/${id}`)}
      submitLabel="Attest and submit"
    >
      {(errorFor) => (
        <>
          <fieldset className="min-w-0">
            <legend className="font-medium">Reviewers</legend>
            <p className="mt-0.5 mb-1.5 text-[13px] text-muted">
              One approval is enough, from someone who did not write these changes.
            </p>
            <DirectoryPicker
              label="Add a reviewer"
              exclude={reviewer_ids}
              onPick={(person) => setReviewers([...reviewers, person])}
            />
            <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
              {reviewers.map(({ id, name }) => (
                <Button
                  key={id}
                  size="small"
                  aria-label={`Remove ${name}`}
                  onClick={() => setReviewers(reviewers.filter((other) => other.id !== id))}
                >
                  {name} <X />
                </Button>
              ))}
            </div>
            <p role="alert" className="mt-1.5 text-[13px] text-danger empty:hidden">
              {errorFor("reviewer_ids") ?? errorFor("files")}
            </p>
          </fieldset>
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField label="Your role" name="attestation.role" placeholder="Partner" />
            <TextField
              label="Jurisdictions"
              name="jurisdictions"
              placeholder="New York, England and Wales"
              defaultValue={jurisdictionLabel(skill.jurisdiction)}
              error={
                errorFor("attestation.jurisdictions") ?? errorFor("attestation.jurisdictions.0")
              }
            />
          </div>
          <TextAreaField
            label="Your statement of care"
            hint="Once approved, it is shown with your name to everyone who uses this revision."
            name="attestation.statement"
            defaultValue={STATEMENT_OF_CARE}
          />
        </>
      )}
    </ActionForm>
  );
}
