import { type ReactNode, useState } from "react";
import { renderSVG } from "uqr";
import { ActionForm, Button, CopyButton, CopyField, Dialog, TextField } from "@/components/ui";
import {
  confirmTwoStepAction,
  renewRecoveryCodesAction,
  startTwoStepAction,
} from "@/lib/features/identity/accounts/actions";
import { ProofFields, proofIn } from "./proof-fields";
import { CODE } from "./secret-fields";

interface Closable {
  onClose: () => void;
}

export function TurnOnDialog({ onClose }: Closable): ReactNode {
  const [setUp, setSetUp] = useState<{ secret: string; uri: string }>();
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodesDialog codes={codes} onClose={onClose} />;

  return (
    <Dialog
      title="Turn on two-step sign-in"
      description={
        setUp
          ? "Scan this with an authenticator app, then enter the code that it shows."
          : "First, confirm that it is you."
      }
      onClose={onClose}
    >
      {setUp ? (
        <ActionForm
          action={confirmTwoStepAction}
          toInput={(value) => ({ code: value("code") })}
          onDone={({ recovery_codes }) => setCodes(recovery_codes)}
          submitLabel="Confirm"
        >
          {/* eslint-disable-next-line @next/next/no-img-element -- It is drawn here, not fetched. */}
          <img
            alt="QR code of the set-up key"
            src={`data:image/svg+xml,${encodeURIComponent(renderSVG(setUp.uri, { border: 4 }))}`}
            className="mx-auto size-48 rounded-lg"
          />
          <CopyField label="Set-up key" hint="If you cannot scan it." value={setUp.secret} />
          <TextField {...CODE} hint="" inputMode="numeric" autoFocus />
        </ActionForm>
      ) : (
        <ActionForm
          action={startTwoStepAction}
          toInput={proofIn}
          onDone={setSetUp}
          submitLabel="Continue"
        >
          <ProofFields withCode={false} />
        </ActionForm>
      )}
    </Dialog>
  );
}

export function RenewCodesDialog({ onClose }: Closable): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodesDialog codes={codes} onClose={onClose} />;

  return (
    <Dialog title="New recovery codes" description="The old ones stop working." onClose={onClose}>
      <ActionForm
        action={renewRecoveryCodesAction}
        toInput={proofIn}
        onDone={({ recovery_codes }) => setCodes(recovery_codes)}
        submitLabel="Replace codes"
      >
        <ProofFields withCode />
      </ActionForm>
    </Dialog>
  );
}

function RecoveryCodesDialog({ codes, onClose }: Closable & { codes: string[] }): ReactNode {
  return (
    <Dialog
      shownOnce
      title="Keep these recovery codes"
      description="If you lose your phone, each one signs you in once. They are not shown again."
      onClose={onClose}
    >
      <ul
        aria-label="Recovery codes"
        className="grid justify-center gap-1 rounded-lg bg-sunken p-4 font-mono text-[13px]"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="mt-4 flex justify-end gap-2">
        <CopyButton text={codes.join("\n")} />
        <Button variant="primary" onClick={onClose}>
          I have kept them
        </Button>
      </div>
    </Dialog>
  );
}
