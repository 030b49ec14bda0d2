"use client";

import { Download } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";
import { useDownload } from "./use-download";

interface DownloadButtonProps extends ComponentProps<typeof Button> {
  path: string;
  input?: object;
  /** It takes long enough to say so. */
  slow?: boolean;
  onDone?: () => void;
}

export function DownloadButton(props: DownloadButtonProps): ReactNode {
  const { path, input, slow, onDone, disabled, children, ...button } = props;
  const { download, downloading } = useDownload(onDone);
  return (
    <Button disabled={disabled || downloading} onClick={() => download(path, input)} {...button}>
      <Download /> {slow && downloading ? "Preparing…" : children}
    </Button>
  );
}
