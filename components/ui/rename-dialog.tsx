"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Action } from "@/lib/server/operation/action";
import { ActionForm } from "./action-form";
import { Dialog } from "./dialog";
import { TextField } from "./field";

interface RenameDialogProps<Input> {
  title: string;
  description: string;
  name: string;
  /** The input field that the server's errors will name. */
  field: string;
  action: Action<Input, unknown>;
  toInput: (name: string) => Input;
  onClose: () => void;
}

export function RenameDialog<Input>(props: RenameDialogProps<Input>): ReactNode {
  const router = useRouter();
  return (
    <Dialog title={props.title} description={props.description} onClose={props.onClose}>
      <ActionForm
        action={props.action}
        toInput={(value) => props.toInput(value("name"))}
        onDone={() => {
          router.refresh();
          props.onClose();
        }}
        submitLabel="Save"
      >
        {(errorFor) => (
          <TextField
            label="Name"
            name="name"
            defaultValue={props.name}
            error={errorFor(props.field)}
          />
        )}
      </ActionForm>
    </Dialog>
  );
}
