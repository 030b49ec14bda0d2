"use client";

import { type ReactNode, useState } from "react";
import { changeRoleAction, renewInvitationAction } from "@/app/(desk)/admin/actions";
import { Identity } from "@/components/ui/avatar";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { RoleSelect } from "@/components/ui/role-select";
import { useChange } from "@/components/ui/use-change";
import type { ListedUser } from "@/lib/features/accounts/list-users";
import { InvitationLink } from "./invite";
import { DeactivateButton, DeactivatedActions } from "./leaving";
import { ResetLinkButton } from "./reset-link";
import { ROLES } from "./roles";

export function PersonRow({ person }: { person: ListedUser }): ReactNode {
  const change = useChange();
  const [url, setUrl] = useState<string | null>(null);

  async function renew(): Promise<void> {
    const result = await change(renewInvitationAction, { user_id: person.id });
    if (result.ok) setUrl(result.data.invitation_url);
  }

  return (
    <li className="flex flex-wrap items-center justify-end gap-3 px-4 py-3">
      <Identity name={person.display_name} detail={person.email} />
      {person.invitation_pending && !person.deactivated && (
        <>
          <Badge tone="warning">Invited</Badge>
          <Button size="small" onClick={renew} aria-label={`New link for ${person.display_name}`}>
            New link
          </Button>
        </>
      )}
      {person.deactivated ? (
        <DeactivatedActions person={person} />
      ) : (
        <>
          <RoleSelect
            label={`Role of ${person.display_name}`}
            roles={ROLES}
            value={person.role}
            onChange={(role) => void change(changeRoleAction, { user_id: person.id, role })}
          />
          <ResetLinkButton person={person} />
          <DeactivateButton person={person} />
        </>
      )}
      {url && (
        <Dialog
          title={`Invite ${person.display_name}`}
          description="Their earlier link no longer works."
          onClose={() => setUrl(null)}
        >
          <InvitationLink url={url} />
        </Dialog>
      )}
    </li>
  );
}
