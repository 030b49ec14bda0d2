import { Pencil, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { useChange } from "@/components/ui/use-change";
import { correctInvitationAction } from "@/lib/features/identity/accounts/actions";
import type { ListedUser } from "@/lib/features/identity/accounts/list-users";
import { deleteInvitationAction } from "@/lib/features/workflows/administration/actions";
import { InvitationLink, InviteeFields } from "./invite";

export function CorrectInvitationButton({ person }: { person: ListedUser }): ReactNode {
  return (
    <DialogButton
      variant="ghost"
      size="icon"
      aria-label={`Correct the invitation of ${person.display_name}`}
      title="Correct"
      dialog={(close) => <CorrectInvitationDialog person={person} onClose={close} />}
    >
      <Pencil />
    </DialogButton>
  );
}

function CorrectInvitationDialog(props: { person: ListedUser; onClose: () => void }): ReactNode {
  const router = useRouter();
  const [url, setUrl] = useState<string>();

  // Not sooner: under a search, the corrected row would vanish and take the new link with it.
  function close(): void {
    props.onClose();
    router.refresh();
  }

  return (
    <Dialog
      title="Correct the invitation"
      description="They get a new link, and the earlier one stops working."
      onClose={close}
    >
      {url ? (
        <InvitationLink url={url} />
      ) : (
        <ActionForm
          action={correctInvitationAction}
          toInput={(value) => ({
            user_id: props.person.id,
            display_name: value("display_name"),
            email: value("email"),
          })}
          onDone={({ invitation_url }) => setUrl(invitation_url)}
          submitLabel="Save and make a new link"
        >
          {(errorFor) => <InviteeFields person={props.person} errorFor={errorFor} />}
        </ActionForm>
      )}
    </Dialog>
  );
}

export function DeleteInvitationButton({ person }: { person: ListedUser }): ReactNode {
  const change = useChange();
  return (
    <DialogButton
      variant="ghost"
      size="icon"
      aria-label={`Delete the invitation of ${person.display_name}`}
      title="Delete invitation"
      dialog={(close) => (
        <ConfirmDialog
          title={`Delete the invitation of ${person.display_name}?`}
          consequence={`Its link stops working, and ${person.email} is taken out of any teams, shares and reviews. You can invite that address again.`}
          confirmLabel="Delete invitation"
          onConfirm={() => change(deleteInvitationAction, { user_id: person.id })}
          onClose={close}
        />
      )}
    >
      <Trash2 />
    </DialogButton>
  );
}
