import { type ReactNode, useState } from "react";
import { HeldTierNotice } from "@/components/protection/held-tier-notice";
import { TierSelect } from "@/components/ui";
import { useLookup } from "@/components/ui/use-lookup";
import { strictestTier } from "@/lib/core/prompt/tiers";
import { getDraftTierAction, getSkillTiersAction } from "@/lib/features/library/tiers/actions";
import { useSession } from "../state/editor-session";
import { useField, useMessages } from "./use-field";

export function TierField(): ReactNode {
  // Each loosening starts it afresh, so that it asks the server again.
  const [loosenings, setLoosenings] = useState(0);
  return <HeldTierField key={loosenings} onLoosened={() => setLoosenings(loosenings + 1)} />;
}

function HeldTierField({ onLoosened }: { onLoosened: () => void }): ReactNode {
  const { start, autosaver } = useSession();
  const [tier, setTier] = useField("minimumInferenceTier");
  const { draft_id } = autosaver.draft.get();
  const ofDraft = useLookup(getDraftTierAction, start.draft && { draft_id }).data;
  const ofSkill = useLookup(getSkillTiersAction, start.skill && { skill_id: start.skill.id }).data
    ?.instructions;
  const heldTo = strictestTier([ofDraft?.minimum_inference_tier, ofSkill?.minimum_inference_tier]);

  function loosened(to: number | null): void {
    setTier(to);
    onLoosened();
  }

  return (
    <div data-part="minimumInferenceTier" className="grid gap-3">
      <TierSelect
        label="Where may the material be sent?"
        hint="Deskbook sends nothing from a chat that uses this skill to a less confidential model."
        none="Any model that the firm has connected"
        tier={strictestTier([tier, heldTo])}
        heldTo={heldTo}
        onChange={setTier}
        {...useMessages("minimumInferenceTier")}
      />
      {ofDraft && (
        <HeldTierNotice held={ofDraft} subject={{ draft_id }} canLoosen onLoosened={loosened} />
      )}
      {ofSkill && start.skill && (
        <HeldTierNotice
          held={ofSkill}
          subject={{ skill_id: start.skill.id, part: "instructions" }}
          canLoosen={!start.skill.suggesting}
          onLoosened={loosened}
        />
      )}
    </div>
  );
}
