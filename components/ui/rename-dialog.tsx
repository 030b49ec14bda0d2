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
  const { name, field, toInput, ...dialog } = props;
  return (
    <FormDialog {...dialog} toInput={(value) => toInput(value("name"))} submitLabel="Save">
      {(errorFor) => (
        <TextField label="Name" name="name" defaultValue={name} error={errorFor(field)} />
      )}
    </FormDialog>
  );
}
