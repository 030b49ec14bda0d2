import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  type DirectoryEntry,
  DirectoryPicker,
  EVERYONE,
} from "@/components/accounts/directory-picker";
import { Button } from "@/components/ui";
import { RoleSelect } from "@/components/ui/role-select";
import type { Change } from "@/components/ui/use-change";
import { shareSkillAction } from "@/lib/features/library/sharing/actions";
import type { Sharing } from "@/lib/features/library/sharing/list-shares";
import { SHARE_ROLES } from "./access-list";

interface AddGranteeProps {
  skillId: string;
  sharing: Sharing | null;
  change: Change;
}

/** Picking only queues someone. Nothing is disclosed until Share is pressed. */
export function AddGrantee({ skillId, sharing, change }: AddGranteeProps): ReactNode {
  const [picked, setPicked] = useState<DirectoryEntry[]>([]);
  const [role, setRole] = useState<(typeof SHARE_ROLES)[number]>("viewer");
  const unpick = (id: string): void => setPicked((all) => all.filter((entry) => entry.id !== id));

  async function share(): Promise<void> {
    for (const { kind, id } of picked) {
      const grantee = kind === "everyone" ? { type: kind } : { type: kind, id };
      if (!(await change(shareSkillAction, { skill_id: skillId, grantee, role })).ok) return;
      unpick(id);
    }
  }

  const alreadyListed = [
    ...picked.map((entry) => entry.id),
    ...(sharing?.items.map((item) => item.grantee.id ?? EVERYONE.id) ?? []),
    ...(sharing?.people.filter((person) => person.role === "owner").map((owner) => owner.id) ?? []),
  ];
  return (
    <div>
      <div className="flex flex-wrap items-center gap-2">
        <DirectoryPicker
          groups
          label="Add people, teams or everyone"
          exclude={alreadyListed}
          onPick={(entry) => setPicked([...picked, entry])}
        />
        <RoleSelect inForm label="Role" roles={SHARE_ROLES} value={role} onChange={setRole} />
        <Button variant="primary" disabled={picked.length === 0} onClick={share}>
          Share
        </Button>
      </div>
      {picked.length > 0 && (
        <div className="mt-2.5 flex flex-wrap items-center gap-1.5 text-[13px] text-muted">
          Press Share to add
          {picked.map(({ id, name }) => (
            <Button
              key={id}
              size="small"
              aria-label={`Do not add ${name}`}
              onClick={() => unpick(id)}
            >
              {name} <X className="size-3.5" />
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
