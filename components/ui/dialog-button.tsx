"use client";

import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./button";
import { CloseDialog } from "./dialog";

export interface DialogButtonProps extends ComponentProps<typeof Button> {
  dialog: ReactElement;
  /** For a button that shows nothing else, and so needs an aria-label. */
  icon?: ReactNode;
}

/** A button that opens a dialog, which starts afresh each time. */
export function DialogButton({ dialog, icon, ...button }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const look = icon ? ({ variant: "ghost", size: "icon", children: icon } as const) : {};
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...look} {...button} />
      {open && <CloseDialog value={() => setOpen(false)}>{dialog}</CloseDialog>}
    </>
  );
}
