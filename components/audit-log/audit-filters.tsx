"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink, FilterSelect, type Option, useQuery } from "@/components/ui";
import { useHydrated } from "@/components/ui/use-hydrated";
import { PersonPicker, SkillPicker } from "./subject-pickers";

interface AuditFiltersProps {
  actions: Option[];
  personName?: string;
  skillName?: string;
}

export function AuditFilters({ actions, personName, skillName }: AuditFiltersProps): ReactNode {
  const [query, setQuery] = useQuery();
  return (
    <div className="mb-5 flex flex-wrap items-center gap-2">
      {skillName ? (
        <Button
          className="max-w-full"
          onClick={() => setQuery({ skill_id: undefined, kind: undefined })}
        >
          <span className="truncate">Only {skillName}</span> <X aria-label="Show all skills" />
        </Button>
      ) : (
        <SkillPicker onPick={({ id }) => setQuery({ skill_id: id })} />
      )}
      {personName ? (
        <Button className="max-w-full" onClick={() => setQuery({ user_id: undefined })}>
          <span className="truncate">Only {personName}</span> <X aria-label="Show everyone" />
        </Button>
      ) : (
        <PersonPicker onPick={({ id }) => setQuery({ user_id: id })} />
      )}
      <FilterSelect name="action" options={actions} />
      <div className="flex flex-wrap gap-2">
        <DayFilter name="since" label="From" timeOfDay="00:00:00.000" />
        <DayFilter name="until" label="To" timeOfDay="23:59:59.999" />
      </div>
      {query.resource_id && (
        <Button onClick={() => setQuery({ resource_id: undefined })}>
          Only one record <X aria-label="Show all records" />
        </Button>
      )}
      {Object.keys(query).some((key) => key !== "cursor") && (
        <ButtonLink href="/admin/audit-log" variant="ghost">
          Clear
        </ButtonLink>
      )}
    </div>
  );
}

/** The reader picks a day in their own time zone; the address holds the instant that it means. */
function DayFilter({
  name,
  label,
  timeOfDay,
}: {
  name: string;
  label: string;
  timeOfDay: string;
}): ReactNode {
  const [query, setQuery] = useQuery();
  const instant = query[name];
  const hydrated = useHydrated();
  return (
    <label className="flex items-center gap-2 text-muted">
      {label}
      <input
        // Uncontrolled, so that a half-typed date survives; the key resets it on Clear.
        key={hydrated && instant ? "set" : "clear"}
        type="date"
        min="2000-01-01"
        max="9999-12-30"
        defaultValue={hydrated && instant ? new Date(instant).toLocaleDateString("sv") : ""}
        onChange={({ target }) => {
          if (!target.validity.valid) return;
          setQuery({
            [name]: target.value && new Date(`${target.value}T${timeOfDay}`).toISOString(),
          });
        }}
        className="h-9.5 control w-38"
      />
    </label>
  );
}
