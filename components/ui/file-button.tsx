"use client";

import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./button";

interface FileButtonProps extends ComponentProps<typeof Button> {
  picks?: { accept?: string; multiple?: boolean; webkitdirectory?: "" };
  onFiles: (files: File[]) => void;
}

/** Opens the browser's file picker. The same file can be picked twice in a row. */
export function FileButton({ picks, onFiles, ...button }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        {...picks}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}
