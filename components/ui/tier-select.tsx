import type { ReactNode } from "react";
import { TIERS } from "@/lib/prompt/tiers";
import { ActingSelect, FormSelect } from "./acting-select";
import { Field, type FieldProps } from "./field";

interface TierSelectProps extends FieldProps {
  /** The label of the option that sets no tier. */
  none: string;
  tier: number | null;
  /** A choice takes effect at once. */
  acts?: boolean;
  onChange: (tier: number | null) => void;
}

export function TierSelect({ none, tier, acts, onChange, ...field }: TierSelectProps): ReactNode {
  const Select = acts ? ActingSelect : FormSelect;
  return (
    <Field {...field}>
      {(control) => (
        <Select
          {...control}
          className="h-9.5 control"
          value={String(tier ?? "")}
          onChoose={(chosen) => onChange(Number(chosen) || null)}
        >
          <option value="">{none}</option>
          {TIERS.map(({ tier, name }) => (
            <option key={tier} value={tier}>
              {name}
              {tier === 1 ? " only" : ", or stricter"} (tier {tier})
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
