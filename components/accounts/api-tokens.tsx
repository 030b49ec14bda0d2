"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { CopyField } from "@/components/ui/copy";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Choice, SelectField, TextField } from "@/components/ui/field";
import { useChange } from "@/components/ui/use-change";
import {
  createApiTokenAction,
  revokeApiTokenAction,
} from "@/lib/features/identity/accounts/actions";
import { SCOPE_NAMES, SCOPES } from "./scopes";

export function NewTokenButton(): ReactNode {
  return (
    <DialogButton dialog={(close) => <NewTokenDialog onClose={close} />}>
      <Plus /> New token
    </DialogButton>
  );
}

function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const [token, setToken] = useState<string>();
  return (
    <Dialog
      shownOnce={token !== undefined}
      title="New API token"
      description="Whoever has the token can act as you. Treat it like a password."
      onClose={onClose}
    >
      {token ? (
        <CopyField label="Token" hint="Copy it now. It is not shown again." value={token} />
      ) : (
        <ActionForm
          action={createApiTokenAction}
          toInput={(value) => ({
            name: value("name"),
            scope: SCOPES.find((scope) => scope === value("scope")),
            expires_in_days: Number(value("days")) || null,
          })}
          onDone={(created) => {
            setToken(created.token);
            router.refresh();
          }}
          submitLabel="Create token"
        >
          {(errorFor) => (
            <>
              <TextField label="What is it for?" name="name" error={errorFor("name")} />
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
            </>
          )}
        </ActionForm>
      )}
    </Dialog>
  );
}

export function RevokeTokenButton({ id, name }: { id: string; name: string }): ReactNode {
  const change = useChange();
  return (
    <DialogButton
      size="small"
      aria-label={`Revoke ${name}`}
      dialog={(close) => (
        <ConfirmDialog
          title={`Revoke “${name}”?`}
          consequence="Any program that uses this token stops working at once."
          confirmLabel="Revoke token"
          onConfirm={() => change(revokeApiTokenAction, { token_id: id })}
          onClose={close}
        />
      )}
    >
      Revoke
    </DialogButton>
  );
}
