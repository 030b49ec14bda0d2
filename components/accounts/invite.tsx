"use client";

import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { Choice, CopyField, DialogButton, IssuingDialog, TextField } from "@/components/ui";
import { capitalized } from "@/components/ui/format";
import { createUserAction } from "@/lib/features/identity/accounts/actions";
import type { ListedUser } from "@/lib/features/identity/accounts/list-users";
import { ROLE_DESCRIPTIONS, ROLES } from "./roles";

export function InviteButton(): ReactNode {
  return (
    <DialogButton variant="primary" dialog={<InviteDialog />}>
      <UserPlus /> Invite a colleague
    </DialogButton>
  );
}

export function InvitationLink({ url }: { url: string }): ReactNode {
  return (
    <CopyField
      label="Invitation link"
      hint="Deskbook sends no email, so send this yourself. It works once, within seven days."
      value={url}
    />
  );
}

function InviteDialog(): ReactNode {
  return (
    <IssuingDialog
      title="Invite a colleague"
      description="They get a link with which to choose their own password."
      show={({ invitation_url }) => invitation_url && <InvitationLink url={invitation_url} />}
      action={createUserAction}
      toInput={(value) => ({
        display_name: value("display_name"),
        email: value("email"),
        role: ROLES.find((role) => role === value("role")),
      })}
      submitLabel="Create invitation"
    >
      <InviteeFields />
      <fieldset>
        <legend className="mb-1 font-medium">Role</legend>
        {ROLES.map((role) => (
          <Choice
            key={role}
            type="radio"
            name="role"
            value={role}
            defaultChecked={role === "member"}
            label={capitalized(role)}
            hint={ROLE_DESCRIPTIONS[role]}
          />
        ))}
      </fieldset>
    </IssuingDialog>
  );
}

export function InviteeFields({ person }: { person?: ListedUser }): ReactNode {
  return (
    <>
      <TextField
        label="Name"
        name="display_name"
        defaultValue={person?.display_name}
        autoComplete="off"
      />
      <TextField
        label="Email"
        name="email"
        defaultValue={person?.email}
        type="email"
        autoComplete="off"
      />
    </>
  );
}
