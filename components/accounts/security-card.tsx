"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Button, FormDialog, TextField } from "@/components/ui";
import { plural } from "@/components/ui/format";
import {
  changePasswordAction,
  turnOffTwoStepAction,
} from "@/lib/features/identity/accounts/actions";
import type { Security } from "@/lib/features/identity/accounts/get-security";
import { ProofFields, proofIn } from "./proof-fields";
import { NEW_PASSWORD } from "./secret-fields";
import { RenewCodesDialog, TurnOnDialog } from "./two-step-dialogs";

export function SecurityCard({ security }: { security: Security }): ReactNode {
  const router = useRouter();
  const [open, setOpen] = useState<"password" | "on" | "codes" | "off" | null>(null);
  function close(): void {
    setOpen(null);
    router.refresh();
  }

  if (!security.password) {
    return (
      <p className="card p-4 text-muted">
        You sign in through your firm’s provider, which keeps your password and any second step.
      </p>
    );
  }
  return (
    <div className="divide-y card">
      <Row title="Password" detail="Changing it signs you out everywhere else.">
        <Button onClick={() => setOpen("password")}>Change password</Button>
      </Row>
      {security.two_step ? (
        <Row
          title="Two-step sign-in is on"
          detail={`${plural(security.recovery_codes_left, "recovery code")} left.`}
        >
          <Button onClick={() => setOpen("codes")}>New recovery codes</Button>
          <Button onClick={() => setOpen("off")}>Turn off</Button>
        </Row>
      ) : (
        <Row
          title="Two-step sign-in is off"
          detail="With it on, your password also needs a code from an app on your phone."
        >
          <Button onClick={() => setOpen("on")}>Turn on</Button>
        </Row>
      )}

      {open === "on" && <TurnOnDialog onClose={close} />}
      {open === "codes" && <RenewCodesDialog onClose={close} />}
      {open === "password" && (
        <FormDialog
          title="Change password"
          description="API tokens keep working."
          onClose={close}
          action={changePasswordAction}
          toInput={(value) => ({ ...proofIn(value), new_password: value("new_password") })}
          onDone={() => toast("Your password is changed.")}
          submitLabel="Save password"
        >
          <ProofFields withCode={security.two_step} />
          <TextField {...NEW_PASSWORD} label="New password" name="new_password" />
        </FormDialog>
      )}
      {open === "off" && (
        <FormDialog
          title="Turn off two-step sign-in?"
          description="Your password alone will then sign you in."
          onClose={close}
          action={turnOffTwoStepAction}
          toInput={proofIn}
          submitLabel="Turn it off"
        >
          <ProofFields withCode />
        </FormDialog>
      )}
    </div>
  );
}

function Row(props: { title: string; detail: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-3 p-4">
      <div className="flex-1 basis-64">
        <p className="font-medium">{props.title}</p>
        <p className="text-[13px] text-muted">{props.detail}</p>
      </div>
      {props.children}
    </div>
  );
}
