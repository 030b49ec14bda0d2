"use client";

import type { ReactNode } from "react";
import { DialogButton, Notice } from "@/components/ui";
import { describeTier } from "@/lib/core/prompt/tiers";
import type { Protection } from "@/lib/features/library/protection/protection";
import { loosenDraftAction, loosenSkillAction } from "@/lib/features/library/tiers/actions";
import { type TierChange, TierDialog } from "./tier-dialog";

interface HeldTierNoticeProps {
  held: Protection;
  subject: { draft_id: string } | { skill_id: string; part: "instructions" | "cases" };
  canLoosen: boolean;
  onLoosened?: (tier: number | null) => void;
}

/** Says that a skill, its cases or a draft came from confidential material, and lets that be lifted. */
export function HeldTierNotice({
  held,
  subject,
  canLoosen,
  onLoosened,
}: HeldTierNoticeProps): ReactNode {
  const { minimum_inference_tier: tier, matter } = held;
  if (!tier) return null;

  const what =
    "draft_id" in subject ? "This draft" : subject.part === "cases" ? "A test case" : "This skill";
  const action = (
    change: TierChange,
  ): ReturnType<typeof loosenDraftAction | typeof loosenSkillAction> =>
    "draft_id" in subject
      ? loosenDraftAction({ ...subject, ...change })
      : loosenSkillAction({ ...subject, ...change });
  const dialog = (
    <TierDialog<unknown>
      title="Loosen the tier"
      description="Do this once the client’s details are out of it. The chat or document that it came from keeps its own tier."
      none="Any model that the firm allows"
      tier={tier}
      action={action}
      onSaved={onLoosened && ((_, change) => onLoosened(change.minimum_inference_tier))}
    />
  );
  return (
    <Notice
      action={
        canLoosen && (
          <DialogButton size="small" dialog={dialog}>
            Loosen…
          </DialogButton>
        )
      }
    >
      {what} has text from{" "}
      {matter ? `the matter “${matter.name}”` : "a confidential chat or document"}, so it goes only
      to {describeTier(tier)}
      {tier > 1 && " or stricter"}.
    </Notice>
  );
}
