import { type ReactNode, useState } from "react";
import { FormDialog, TierSelect } from "@/components/ui";
import { isLooser } from "@/lib/core/prompt/tiers";
import type { Action } from "@/lib/server/operation/action";

export interface TierChange {
  minimum_inference_tier: number | null;
  seen_tier: number | null;
}

interface TierDialogProps<Result> {
  title: string;
  description: string;
  /** The label of the option that sets no tier. */
  none: string;
  tier: number | null;
  hint?: ReactNode;
  action: Action<TierChange, Result>;
  /** Left out, the page is refreshed. */
  onSaved?: (result: Result, change: TierChange) => void;
}

/** Nothing changes until it is saved, and the server is told which tier the person was looking at. */
export function TierDialog<Result>(props: TierDialogProps<Result>): ReactNode {
  const { onSaved } = props;
  const [seen] = useState(props.tier);
  const [tier, setTier] = useState(seen);
  const change = { minimum_inference_tier: tier, seen_tier: seen };
  return (
    <FormDialog<TierChange, Result>
      title={props.title}
      description={props.description}
      action={props.action}
      toInput={() => change}
      submitLabel={isLooser(tier, seen) ? "Loosen the tier" : "Save"}
      onDone={onSaved && ((result) => onSaved(result, change))}
    >
      <TierSelect
        label="Where may it be sent?"
        none={props.none}
        hint={props.hint}
        seen={seen}
        tier={tier}
        onChange={setTier}
      />
    </FormDialog>
  );
}
