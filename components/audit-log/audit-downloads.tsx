"use client";

import { Download, Stamp } from "lucide-react";
import type { ReactNode } from "react";
import { Button, useQuery } from "@/components/ui";
import { withQuery } from "@/components/ui/query";
import { useDownload } from "@/components/ui/use-download";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };

/** An export holds every event that the page's filters match. */
export function AuditDownloads(): ReactNode {
  const [query] = useQuery();
  const { download, downloading } = useDownload();
  return (
    <>
      {Object.entries(FORMATS).map(([format, label]) => (
        <Button
          key={format}
          disabled={downloading}
          onClick={() => download(`audit-log${withQuery(query, { format })}`)}
        >
          <Download /> {label}
        </Button>
      ))}
      <Button
        title="A signed note of where the log ends now. Keep it outside Deskbook."
        disabled={downloading}
        onClick={() => download("audit-log/checkpoint")}
      >
        <Stamp /> Take a checkpoint
      </Button>
    </>
  );
}
