"use client";

import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./button";
import { CloseDialog } from "./dialog";

export interface DialogButtonProps extends ComponentProps<typeof Button> {
  dialog: ReactElement;
  /** For a button that shows nothing else, and so needs an aria-label. */
  icon?: ReactNode;
  /** Its className gives it its whole look. */
  unstyled?: boolean;
}

/** A button that opens a dialog, which starts afresh each time. */
export function DialogButton({ dialog, icon, unstyled, ...button }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const Trigger = unstyled ? "button" : Button;
  const look = icon ? ({ variant: "ghost", size: "icon", children: icon } as const) : {};
  return (
    <>
      <Trigger
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        {...look}
        {...button}
      />
      {open && <CloseDialog value={() => setOpen(false)}>{dialog}</CloseDialog>}
    </>
  );
}
