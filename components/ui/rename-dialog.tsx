"use client";

import type { ReactNode } from "react";
import type { Action } from "@/lib/server/operation/action";
import { TextField } from "./field";
import { FormDialog } from "./form-dialog";

interface RenameDialogProps<Input> {
  title: string;
  description: string;
  name: string;
  /** The input field that the server's errors will name. */
  field: string;
  action: Action<Input, unknown>;
  toInput: (name: string) => Input;
}

export function RenameDialog<Input>(props: RenameDialogProps<Input>): ReactNode {
  return (
    <FormDialog
      title={props.title}
      description={props.description}
      action={props.action}
      toInput={(value) => props.toInput(value("name"))}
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
    </FormDialog>
  );
}
