import type { ReactNode } from "react";
import { TIERS } from "@/lib/prompt/tiers";
import { type FieldProps, SelectField } from "./field";

interface TierSelectProps extends FieldProps {
  /** The label of the option that sets no tier. */
  none: string;
  tier: number | null;
  onChange: (tier: number | null) => void;
}

export function TierSelect({ none, tier, onChange, ...field }: TierSelectProps): ReactNode {
  return (
    <SelectField
      {...field}
      value={tier ?? ""}
      onChange={({ target }) => onChange(Number(target.value) || null)}
    >
      <option value="">{none}</option>
      {TIERS.map(({ tier, name }) => (
        <option key={tier} value={tier}>
          {name}
          {tier === 1 ? " only" : ", or stricter"} (tier {tier})
        </option>
      ))}
    </SelectField>
  );
}
