import { useEffect, useRef, useState } from "react";
import { browserPost, jsonLinesOf } from "@/components/ui/browser-post";
import type { ConflictChoice, ImportItem } from "@/lib/features/workflows/exchange/plan-import";
import type { PickedFile } from "./picked-files";

/** Made on a preview, by each item's path. */
interface Decisions {
  choices: Record<string, ConflictChoice>;
  /** The revisions that the preview found, so that a later save is not replaced unseen. */
  bases: Record<string, number>;
}

export interface ImportRequest {
  files: PickedFile[];
  teamId: string;
  /** Absent for a preview. */
  decisions?: Decisions;
}

export interface ImportRun {
  request: ImportRequest;
  items: ImportItem[];
  /** Null while the files are still being sent. */
  total: number | null;
  state: "running" | "done" | "stopped";
  error?: string;
}

export interface ImportRunner {
  run: ImportRun | null;
  start: (request: ImportRequest) => void;
  stop: () => void;
  reset: () => void;
}

/** The server keeps nothing between a preview and an import, so each sends the files. */
export function useImportRun(): ImportRunner {
  const [run, setRun] = useState<ImportRun | null>(null);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(request: ImportRequest): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    let latest: ImportRun = { request, items: [], total: null, state: "running" };
    const report = (changes: Partial<ImportRun>): void => {
      latest = { ...latest, ...changes };
      if (signal === running.current?.signal) setRun(latest);
    };

    report({});
    try {
      const response = await send(request, signal);
      report({ total: Number(response.headers.get("X-Total-Count")) });
      for await (const items of jsonLinesOf<ImportItem>(response))
        report({ items: [...latest.items, ...items] });
      const [last] = latest.items.at(-1)?.diagnostics ?? [];
      if (last?.code === "import_stopped") {
        report({ items: latest.items.slice(0, -1) });
        throw new Error("The database could not be reached.");
      }
      if (latest.items.length !== latest.total) throw new Error("The connection was lost.");
      report({ state: "done" });
    } catch (error) {
      report({ state: "stopped", error: signal.aborted ? undefined : (error as Error).message });
    }
  }

  return {
    run,
    start: (request) => void start(request),
    stop: () => running.current?.abort(),
    reset: () => setRun(null),
  };
}

function send({ files, teamId, decisions }: ImportRequest, signal: AbortSignal): Promise<Response> {
  const body = new FormData();
  if (teamId) body.set("owner_team_id", teamId);
  if (decisions) {
    body.set("choices", JSON.stringify(decisions.choices));
    body.set("base_revisions", JSON.stringify(decisions.bases));
  }
  for (const { path, file } of files) body.append("file", file, path);
  const headers = { Accept: "application/x-ndjson" };
  return browserPost(`imports?dry_run=${!decisions}`, { body, headers, signal });
}
