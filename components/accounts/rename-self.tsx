"use client";

import type { ReactNode } from "react";
import { DialogButton, RenameDialog } from "@/components/ui";
import { renameSelfAction } from "@/lib/features/identity/accounts/actions";

export function RenameSelfButton({ name }: { name: string }): ReactNode {
  return (
    <DialogButton
      dialog={
        <RenameDialog
          title="Change your name"
          description="Colleagues see it on your skills and in the audit log."
          name={name}
          field="display_name"
          action={renameSelfAction}
          toInput={(display_name) => ({ display_name })}
        />
      }
    >
      Change name
    </DialogButton>
  );
}
