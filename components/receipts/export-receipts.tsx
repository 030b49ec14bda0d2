"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useDownload } from "@/components/ui/use-download";

export function ExportReceipts({ chatId }: { chatId: string }): ReactNode {
  const { download, downloading } = useDownload();
  return (
    <Button disabled={downloading} onClick={() => download(`chats/${chatId}/receipts`)}>
      <Download /> Export as JSON Lines
    </Button>
  );
}
