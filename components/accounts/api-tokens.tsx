"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import {
  Choice,
  ConfirmButton,
  CopyField,
  DialogButton,
  IssuingDialog,
  SelectField,
  TextField,
} from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import {
  createApiTokenAction,
  revokeApiTokenAction,
} from "@/lib/features/identity/accounts/actions";
import { SCOPE_NAMES, SCOPES } from "./scopes";

export function NewTokenButton(): ReactNode {
  return (
    <DialogButton dialog={<NewTokenDialog />}>
      <Plus /> New token
    </DialogButton>
  );
}

function NewTokenDialog(): ReactNode {
  return (
    <IssuingDialog
      shownOnce
      title="New API token"
      description="Whoever has the token can act as you. Treat it like a password."
      show={({ token }) => (
        <CopyField label="Token" hint="Copy it now. It is not shown again." value={token} />
      )}
      action={createApiTokenAction}
      toInput={(value) => ({
        name: value("name"),
        scope: SCOPES.find((scope) => scope === value("scope")),
        expires_in_days: Number(value("days")) || null,
      })}
      submitLabel="Create token"
    >
      <TextField label="What is it for?" name="name" />
      <fieldset>
        <legend className="mb-1 font-medium">What may it do?</legend>
        {SCOPES.map((scope) => (
          <Choice
            key={scope}
            type="radio"
            name="scope"
            value={scope}
            defaultChecked={scope === "write"}
            {...SCOPE_NAMES[scope]}
          />
        ))}
      </fieldset>
      <SelectField label="It expires" name="days" defaultValue="90">
        <option value="30">In 30 days</option>
        <option value="90">In 90 days</option>
        <option value="365">In a year</option>
        <option value="">Never</option>
      </SelectField>
    </IssuingDialog>
  );
}

export function RevokeTokenButton({ id, name }: { id: string; name: string }): ReactNode {
  const change = useChange();
  return (
    <ConfirmButton
      size="small"
      aria-label={`Revoke ${name}`}
      question={`Revoke “${name}”?`}
      consequence="Any program that uses this token stops working at once."
      confirmLabel="Revoke token"
      onConfirm={() => change(revokeApiTokenAction, { token_id: id })}
    >
      Revoke
    </ConfirmButton>
  );
}
