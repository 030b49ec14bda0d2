import { clsx } from "clsx";
import { BadgeCheck, ClockAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Time } from "@/components/ui";
import { jurisdictionLabel } from "@/components/ui/format";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import type { Attestation } from "@/lib/features/library/skills/attestation";

export function Attested({ attestation }: { attestation: Attestation }): ReactNode {
  const { attested_by, role, jurisdictions, attested_at, revision, digest } = attestation;
  return (
    <>
      <span className="font-medium">{attested_by}</span> ({role};{" "}
      {jurisdictions.map(jurisdictionLabel).join(", ")}) attested revision {revision},{" "}
      <code title={`SHA-256 ${digest}`} className="text-xs">
        {digest.slice(0, 10)}
      </code>
      , on <Time iso={attested_at} />.
    </>
  );
}

export function AttestationBadge({ skill }: { skill: SkillDetail }): ReactNode {
  const { attestation, review_by: reviewBy, overdue } = skill;
  if (!attestation) return null;
  const { decided_by, decided_at, statement } = attestation;
  const Icon = overdue ? ClockAlert : BadgeCheck;
  return (
    <section
      aria-label="Attestation"
      className={clsx(
        "flex gap-2.5 rounded-lg px-3.5 py-2.5",
        overdue ? "bg-warning-soft" : "bg-accent-soft",
      )}
    >
      <Icon className={clsx("mt-0.5", overdue ? "text-warning" : "text-accent")} />
      <div className="min-w-0 wrap-anywhere">
        <p>
          {overdue && <span className="font-medium">Overdue for review. </span>}
          <Attested attestation={attestation} /> <span className="font-medium">{decided_by}</span>{" "}
          approved it on {decided_at && <Time iso={decided_at} />}.
          {reviewBy && ` Its next review ${overdue ? "was" : "is"} due by ${longDate(reviewBy)}.`}
        </p>
        <details>
          <summary className="py-1 text-[13px]">What was attested</summary>
          <q className="font-serif whitespace-pre-wrap">{statement}</q>
        </details>
      </div>
    </section>
  );
}

/** A date with no time is the same day everywhere. */
function longDate(day: string): string {
  return new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}
