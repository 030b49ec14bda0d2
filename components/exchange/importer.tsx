"use client";

import type { ReactNode } from "react";
import { Button, Notice } from "@/components/ui";
import type { Me } from "@/lib/features/identity/accounts/get-me";
import { DropZone } from "./drop-zone";
import { ImportPreview } from "./import-preview";
import { ImportSummary } from "./import-summary";
import { type ImportRun, useImportRun } from "./use-import-run";

/** Pick, preview, import, summary. */
export function Importer({ teams }: { teams: Me["administered_teams"] }): ReactNode {
  const { run, start, stop, reset } = useImportRun();

  if (run?.state === "running") return <Progress run={run} onStop={stop} />;
  if (run?.request.decisions) return <ImportSummary run={run} onRestart={reset} />;
  if (run?.state === "done") {
    return <ImportPreview run={run} teams={teams} onStart={start} onRestart={reset} />;
  }
  return (
    <>
      {run?.error && (
        <Notice tone="danger" className="mb-4">
          {run.error}
        </Notice>
      )}
      <DropZone onPick={(files) => files.length > 0 && start({ files, teamId: "" })} />
    </>
  );
}

function Progress({
  run: { items, total, request },
  onStop,
}: {
  run: ImportRun;
  onStop: () => void;
}): ReactNode {
  const doing = request.decisions ? "Importing" : "Reading";
  return (
    <div className="grid justify-items-center gap-4 card px-6 py-16">
      <p className="font-serif text-xl font-semibold tabular-nums">
        {total === null ? "Sending the files…" : `${doing} ${items.length} of ${total}…`}
      </p>
      <progress
        aria-label={doing}
        max={total ?? undefined}
        value={total === null ? undefined : items.length}
        className="w-full max-w-md accent-accent"
      />
      <Button autoFocus onClick={onStop}>
        Cancel
      </Button>
    </div>
  );
}
