import { useEffect, useRef, useState } from "react";
import { browserPost, jsonLinesOf } from "@/components/ui/browser-post";
import type { ConflictChoice, ImportItem } from "@/lib/features/exchange/plan-import";
import type { PickedFile } from "./picked-files";

export type Choices = Record<string, ConflictChoice>;

export interface ImportRequest {
  files: PickedFile[];
  teamId: string;
  /** Absent for a preview. */
  choices?: Choices;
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
      if (latest.items.length !== latest.total) throw new Error("The connection was lost.");
      report({ state: "done" });
    } catch (error) {
      report({ state: "stopped", error: signal.aborted ? undefined : (error as Error).message });
    }
  }

  return { run, start: (request) => void start(request), stop: () => running.current?.abort() };
}

function send({ files, teamId, choices }: ImportRequest, signal: AbortSignal): Promise<Response> {
  const body = new FormData();
  if (teamId) body.set("owner_team_id", teamId);
  if (choices) body.set("choices", JSON.stringify(choices));
  for (const { path, file } of files) body.append("file", file, path);
  const headers = { Accept: "application/x-ndjson" };
  return browserPost(`imports?dry_run=${!choices}`, { body, headers, signal });
}
