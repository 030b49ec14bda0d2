import { type ReactNode, useId } from "react";
import { describeTier } from "@/lib/core/prompt/tiers";
import type { ModelChoices } from "@/lib/features/chat/models/list-models";

/** Of the material that will be sent. */
export type Floors = (number | null | undefined)[];

interface ModelSelectProps {
  models: ModelChoices;
  value: string;
  floors: Floors;
  onChange: (name: string) => void;
}

/** Always says where the material will go, and which models it may not go to. */
export function ModelSelect({ models, value, floors, onChange }: ModelSelectProps): ReactNode {
  const id = useId();
  const floor = Math.min(...[...floors, models.minimum_inference_tier].map((tier) => tier ?? 5));
  const chosen = models.items.find(({ name }) => name === value);
  let status = chosen ? describeTier(chosen.tier) : "no longer connected";
  if (chosen && chosen.tier > floor) status = `tier ${chosen.tier}, not allowed here`;

  const standing = (
    <span id={`${id}-tier`} className={chosen && chosen.tier <= floor ? "" : "text-danger"}>
      {status}
    </span>
  );
  if (chosen && models.items.length === 1) {
    return (
      <p className="min-w-0 text-xs text-muted">
        Goes to {value}, {standing}
      </p>
    );
  }
  return (
    <div className="flex min-w-0 flex-wrap items-center gap-x-1 text-xs text-muted">
      <label htmlFor={id}>Goes to</label>
      <select
        id={id}
        aria-describedby={`${id}-tier`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className="field-sizing-content h-7 max-w-56 truncate rounded-md bg-surface px-1 font-medium text-ink hover:bg-sunken"
      >
        {!chosen && <option value={value}>{value}</option>}
        {models.items.map(({ name, tier }) => (
          <option key={name} value={name} disabled={tier > floor && name !== value}>
            {name === value ? name : `${name} (tier ${tier}${tier > floor ? ", not allowed" : ""})`}
          </option>
        ))}
      </select>
      {standing}
    </div>
  );
}
