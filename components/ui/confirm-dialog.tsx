"use client";

import type { ReactNode } from "react";
import { Button } from "./button";
import { Dialog, useClose } from "./dialog";
import { DialogButton, type DialogButtonProps } from "./dialog-button";

interface Confirmation {
  question: string;
  consequence: string;
  confirmLabel: string;
  onConfirm: () => Promise<unknown>;
}

/** Only for what cannot be undone. Everything else acts at once and offers Undo. */
export function ConfirmDialog(props: Confirmation & { onClose?: () => void }): ReactNode {
  const close = useClose(props.onClose);
  return (
    <Dialog title={props.question} description={props.consequence} onClose={close}>
      <div className="flex justify-end gap-2">
        <Button onClick={close}>Cancel</Button>
        <Button variant="danger" onClick={() => props.onConfirm().then(close)}>
          {props.confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}

export function ConfirmButton(props: Confirmation & Omit<DialogButtonProps, "dialog">): ReactNode {
  const { question, consequence, confirmLabel, onConfirm, ...button } = props;
  const confirmation = { question, consequence, confirmLabel, onConfirm };
  return <DialogButton {...button} dialog={<ConfirmDialog {...confirmation} />} />;
}
