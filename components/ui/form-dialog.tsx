"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ActionForm, type ActionFormProps } from "./action-form";
import { Dialog, type DialogProps, useClose } from "./dialog";

type FormInDialog<Input, Result> = Omit<ActionFormProps<Input, Result>, "onDone"> &
  Pick<DialogProps, "title" | "description">;

interface FormDialogProps<Input, Result> extends FormInDialog<Input, Result> {
  wide?: boolean;
  /** Left out, the page is refreshed. */
  onDone?: (result: Result) => void;
  /** It leads to another page, and stays open until that has come. */
  staysOpen?: boolean;
  onClose?: () => void;
}

export function FormDialog<Input, Result>(props: FormDialogProps<Input, Result>): ReactNode {
  const { title, description, wide, onDone, staysOpen, onClose, ...form } = props;
  const router = useRouter();
  const close = useClose(onClose);

  function finish(result: Result): void {
    if (!staysOpen) close();
    if (onDone) onDone(result);
    else router.refresh();
  }

  return (
    <Dialog title={title} description={description} wide={wide} onClose={close}>
      <ActionForm {...form} onDone={finish} />
    </Dialog>
  );
}

interface IssuingDialogProps<Input, Result> extends FormInDialog<Input, Result> {
  show: (issued: Result) => ReactNode;
  shownOnce?: boolean;
  /** For when a refresh of the page could take the dialog away with its row. */
  refreshOnClose?: boolean;
}

/** A form that gives way to the link or token that it has made. */
export function IssuingDialog<Input, Result>(props: IssuingDialogProps<Input, Result>): ReactNode {
  const { title, description, show, shownOnce, refreshOnClose, ...form } = props;
  const router = useRouter();
  const close = useClose();
  const [issued, setIssued] = useState<Result>();

  function finish(result: Result): void {
    setIssued(result);
    if (!refreshOnClose) router.refresh();
  }

  function onClose(): void {
    close();
    if (refreshOnClose) router.refresh();
  }

  return (
    <Dialog {...{ title, description, onClose }} shownOnce={shownOnce && issued !== undefined}>
      {issued ? show(issued) : <ActionForm {...form} onDone={finish} />}
    </Dialog>
  );
}
