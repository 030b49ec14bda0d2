"use client";

import { Download } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";
import { useDownload } from "./use-download";

type DownloadButtonProps = ComponentProps<typeof Button> & { path: string; input: object };

export function DownloadButton({
  path,
  input,
  disabled,
  children,
  ...button
}: DownloadButtonProps): ReactNode {
  const { download, downloading } = useDownload();
  return (
    <Button disabled={disabled || downloading} onClick={() => download(path, input)} {...button}>
      <Download /> {children}
    </Button>
  );
}
