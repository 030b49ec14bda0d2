"use client";

import { UserPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { CopyField } from "@/components/ui/copy";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Choice, TextField } from "@/components/ui/field";
import { capitalized } from "@/components/ui/format";
import { createUserAction } from "@/lib/features/identity/accounts/actions";
import { ROLE_DESCRIPTIONS, ROLES } from "./roles";

export function InviteButton(): ReactNode {
  return (
    <DialogButton variant="primary" dialog={(close) => <InviteDialog onClose={close} />}>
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

function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const [url, setUrl] = useState<string | null>(null);
  return (
    <Dialog
      title="Invite a colleague"
      description="They get a link with which to choose their own password."
      onClose={onClose}
    >
      {url ? (
        <InvitationLink url={url} />
      ) : (
        <ActionForm
          action={createUserAction}
          toInput={(value) => ({
            display_name: value("display_name"),
            email: value("email"),
            role: ROLES.find((role) => role === value("role")),
          })}
          onDone={(user) => {
            setUrl(user.invitation_url);
            router.refresh();
          }}
          submitLabel="Create invitation"
        >
          {(errorFor) => (
            <>
              <InviteeFields errorFor={errorFor} />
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
            </>
          )}
        </ActionForm>
      )}
    </Dialog>
  );
}

interface InviteeFieldsProps {
  person?: { display_name: string; email: string };
  errorFor: (field: string) => string | undefined;
}

export function InviteeFields({ person, errorFor }: InviteeFieldsProps): ReactNode {
  return (
    <>
      <TextField
        label="Name"
        name="display_name"
        defaultValue={person?.display_name}
        autoComplete="off"
        error={errorFor("display_name")}
      />
      <TextField
        label="Email"
        name="email"
        defaultValue={person?.email}
        type="email"
        autoComplete="off"
        error={errorFor("email")}
      />
    </>
  );
}
