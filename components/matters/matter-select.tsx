import type { ReactNode } from "react";
import { Options } from "@/components/ui";
import { ActingSelect, FormSelect } from "@/components/ui/acting-select";
import type { MatterView } from "@/lib/features/chat/matters/matter";

interface MatterSelectProps {
  matters: MatterView[];
  value: string | null;
  /** A choice takes effect at once. */
  acts?: boolean;
  onChange: (id: string | null) => void;
}

/** Nothing is shown to someone who has no matters. */
export function MatterSelect({ matters, value, acts, onChange }: MatterSelectProps): ReactNode {
  if (matters.length === 0 && !value) return null;
  const Select = acts ? ActingSelect : FormSelect;
  return (
    <Select
      aria-label="Matter"
      value={value ?? ""}
      onChoose={(id) => onChange(id || null)}
      className="field-sizing-content h-7 max-w-24 truncate rounded-md bg-sunken px-1.5 text-[13px] font-medium sm:max-w-56"
    >
      <option value="">In no matter</option>
      {value && matters.every(({ id }) => id !== value) && (
        <option value={value}>A matter that is not listed</option>
      )}
      <Options of={matters.map(({ id, name }) => [id, name])} />
    </Select>
  );
}
