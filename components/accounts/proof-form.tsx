import type { ReactNode } from "react";
import { ActionForm, TextField } from "@/components/ui";
import type { Action } from "@/lib/server/operation/action";
import { CODE, NEW_PASSWORD, PASSWORD } from "./secret-fields";

interface Proof {
  password: string;
  code?: string;
}

interface ProofFormProps<Result> {
  action: (proof: Proof, newPassword: string) => ReturnType<Action<Proof, Result>>;
  withCode: boolean;
  withNewPassword?: boolean;
  submitLabel: string;
  onDone: (result: Result) => void;
}

/** Asks again for what signing in takes, before a change to how one signs in. */
export function ProofForm<Result>(props: ProofFormProps<Result>): ReactNode {
  return (
    <ActionForm
      action={({ chosen, ...proof }: Proof & { chosen: string }) => props.action(proof, chosen)}
      toInput={(value) => ({
        password: value("password"),
        code: value("code"),
        chosen: value("new_password"),
      })}
      onDone={props.onDone}
      submitLabel={props.submitLabel}
    >
      <TextField {...PASSWORD} label="Current password" />
      {props.withCode && <TextField {...CODE} />}
      {props.withNewPassword && (
        <TextField {...NEW_PASSWORD} label="New password" name="new_password" />
      )}
    </ActionForm>
  );
}
