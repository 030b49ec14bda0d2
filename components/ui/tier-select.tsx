import type { ReactNode } from "react";
import { isLooser, TIERS } from "@/lib/core/prompt/tiers";
import { type FieldProps, SelectField } from "./field";

interface TierSelectProps extends FieldProps {
  /** The label of the option that sets no tier. */
  none: string;
  tier: number | null;
  /** The tier that is saved. Choosing a looser one says what that will do. */
  seen?: number | null;
  /** No looser tier can be chosen. */
  heldTo?: number | null;
  onChange: (tier: number | null) => void;
}

export function TierSelect({
  none,
  tier,
  seen = null,
  heldTo = null,
  onChange,
  ...field
}: TierSelectProps): ReactNode {
  return (
    <SelectField
      notes={
        isLooser(tier, seen) && (
          <p className="text-warning">
            This is looser than tier {seen}, so saving it is recorded in the audit log.
          </p>
        )
      }
      {...field}
      value={tier ?? ""}
      onChange={({ target }) => onChange(Number(target.value) || null)}
    >
      <option value="" disabled={heldTo !== null}>
        {none}
      </option>
      {TIERS.map(({ tier, name }) => (
        <option key={tier} value={tier} disabled={isLooser(tier, heldTo)}>
          {name}
          {tier === 1 ? " only" : ", or stricter"} (tier {tier})
        </option>
      ))}
    </SelectField>
  );
}
