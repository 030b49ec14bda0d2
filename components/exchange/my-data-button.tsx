"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useDownload } from "@/components/ui/use-download";

export function MyDataButton(): ReactNode {
  const { download, downloading } = useDownload();
  return (
    <Button disabled={downloading} onClick={() => download("my-data")}>
      <Download /> {downloading ? "Preparing…" : "Download all my data"}
    </Button>
  );
}
