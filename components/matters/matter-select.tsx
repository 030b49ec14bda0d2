import type { ReactNode } from "react";
import type { MatterView } from "@/lib/features/matters/matter";

interface MatterSelectProps {
  matters: MatterView[];
  value: string | null;
  onChange: (id: string | null) => void;
}

/** Nothing is shown to someone who has no matters. */
export function MatterSelect({ matters, value, onChange }: MatterSelectProps): ReactNode {
  if (matters.length === 0) return null;
  return (
    <select
      aria-label="Matter"
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || null)}
      className="field-sizing-content h-7 max-w-24 truncate rounded-md bg-sunken px-1.5 text-[13px] font-medium sm:max-w-56"
    >
      <option value="">In no matter</option>
      {matters.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
