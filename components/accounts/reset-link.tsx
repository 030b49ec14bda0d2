import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { buttonStyle } from "@/components/ui/button-style";
import { CopyField } from "@/components/ui/copy";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Choice } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { issueResetLinkAction } from "@/lib/features/identity/accounts/actions";
import type { ListedUser } from "@/lib/features/identity/accounts/list-users";

export function ResetLinkButton({ person }: { person: ListedUser }): ReactNode {
  if (person.is_you) {
    return (
      <Link
        href="/account"
        aria-label="Change your own password"
        title="Change your own password, under Your account"
        className={buttonStyle({ variant: "ghost", size: "icon" })}
      >
        <KeyRound />
      </Link>
    );
  }
  return (
    <DialogButton
      variant="ghost"
      size="icon"
      aria-label={`Reset the password of ${person.display_name}`}
      title="Reset password"
      dialog={(close) => <ResetLinkDialog person={person} onClose={close} />}
    >
      <KeyRound />
    </DialogButton>
  );
}

function ResetLinkDialog(props: { person: ListedUser; onClose: () => void }): ReactNode {
  const { id, display_name, two_step } = props.person;
  const [url, setUrl] = useState<string>();
  return (
    <Dialog
      title={`Reset the password of ${display_name}`}
      description="They get a link with which to choose a new one. Using it ends their sign-ins and API tokens."
      onClose={props.onClose}
    >
      {url ? (
        <CopyField
          label="Reset link"
          hint="Send it yourself, once you are sure who is asking. It works once, within a day."
          value={url}
        />
      ) : (
        <ActionForm
          action={issueResetLinkAction}
          toInput={(value) => ({ user_id: id, turn_off_two_step: value("turn_off") === "on" })}
          onDone={({ reset_url }) => setUrl(reset_url)}
          submitLabel="Create link"
        >
          {() =>
            two_step && (
              <Choice
                name="turn_off"
                label="Also turn off their two-step sign-in"
                hint="Only if they have lost both their phone and their recovery codes. It stays on until the link is used."
              />
            )
          }
        </ActionForm>
      )}
    </Dialog>
  );
}
