"use client";

import type { ReactNode } from "react";
import { Identity } from "@/components/ui";
import { SearchPicker } from "@/components/ui/search-picker";
import { searchAuditSubjectsAction } from "@/lib/features/workflows/audit-log/actions";

const ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;

interface PickerProps {
  onPick: (entry: { id: string }) => void;
}

export function PersonPicker({ onPick }: PickerProps): ReactNode {
  return (
    <SearchPicker
      label="Filter by person"
      action={searchAuditSubjectsAction}
      toInput={(q) => ({ q })}
      toEntries={({ people }, { current }) => (current ? people : [])}
      none="Nobody has had that name."
      onPick={onPick}
    >
      {({ name, email, deactivated }) => (
        <Identity name={name} detail={deactivated ? `${email} · Deactivated` : email} />
      )}
    </SearchPicker>
  );
}

/** A skill that the reader may not see is found by its address, which its owner can give them. */
export function SkillPicker({ onPick }: PickerProps): ReactNode {
  return (
    <SearchPicker
      label="Filter by skill"
      action={searchAuditSubjectsAction}
      toInput={(q) => ({ q })}
      toEntries={({ skills }, { typed, current }) => {
        const [id] = ID.exec(typed) ?? [];
        if (id) return [{ id, title: "The skill at this address", detail: id }];
        return (current ? skills : []).map(({ id, title, slug, owner, archived }) => ({
          id,
          title,
          detail: [slug, owner, archived && "Archived"].filter(Boolean).join(" · "),
        }));
      }}
      none="No skill that you can see matches. For any other, paste its address here."
      onPick={onPick}
    >
      {({ title, detail }) => (
        <>
          <span className="block truncate font-medium">{title}</span>
          <span className="block text-[13px] wrap-anywhere text-muted">{detail}</span>
        </>
      )}
    </SearchPicker>
  );
}
