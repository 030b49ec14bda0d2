import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink, Choice, CopyField, DialogButton, IssuingDialog } from "@/components/ui";
import { issueResetLinkAction } from "@/lib/features/identity/accounts/actions";
import type { ListedUser } from "@/lib/features/identity/accounts/list-users";

export function ResetLinkButton({ person }: { person: ListedUser }): ReactNode {
  if (person.is_you) {
    return (
      <ButtonLink
        href="/account"
        aria-label="Change your own password"
        title="Change your own password, under Your account"
        variant="ghost"
        size="icon"
      >
        <KeyRound />
      </ButtonLink>
    );
  }
  return (
    <DialogButton
      icon={<KeyRound />}
      aria-label={`Reset the password of ${person.display_name}`}
      title="Reset password"
      dialog={<ResetLinkDialog person={person} />}
    />
  );
}

function ResetLinkDialog(props: { person: ListedUser }): ReactNode {
  const { id, display_name, two_step } = props.person;
  return (
    <IssuingDialog
      title={`Reset the password of ${display_name}`}
      description="They get a link with which to choose a new one. Using it ends their sign-ins and API tokens."
      show={({ reset_url }) => (
        <CopyField
          label="Reset link"
          hint="Send it yourself, once you are sure who is asking. It works once, within a day."
          value={reset_url}
        />
      )}
      action={issueResetLinkAction}
      toInput={(value) => ({ user_id: id, turn_off_two_step: value("turn_off") === "on" })}
      submitLabel="Create link"
    >
      {two_step && (
        <Choice
          name="turn_off"
          label="Also turn off their two-step sign-in"
          hint="Only if they have lost both their phone and their recovery codes. It stays on until the link is used."
        />
      )}
    </IssuingDialog>
  );
}
