import { useEffect, useRef, useState } from "react";
import type { TextFolder } from "@/lib/core/confidentiality/skill-texts";
import type { ComparedText, Differences } from "@/lib/core/file-comparison";
import type { DraftSources } from "@/lib/features/workflows/playbooks/drafting/get-draft-sources";
import type { Question } from "./compare.worker";

const PAUSE_MS = 200;

/** Compares on another thread, so that twenty contracts do not hold up typing. Null until it has. */
export function useDifferences(
  sources: DraftSources,
  folder: TextFolder,
): Differences | "failed" | null {
  const [differences, setDifferences] = useState<Differences | "failed" | null>(null);
  const worker = useRef<Worker>(undefined);

  useEffect(() => {
    const started = new Worker(new URL("./compare.worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data }: MessageEvent<Differences>) => setDifferences(data);
    started.onerror = () => setDifferences("failed");
    started.postMessage({ files: withGlosses(sources) } satisfies Question);
    worker.current = started;
    return () => started.terminate();
  }, [sources]);

  useEffect(() => {
    const question: Question = { folder, earlier: sources.earlier };
    const timer = setTimeout(() => worker.current?.postMessage(question), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sources, folder]);

  return differences;
}

/** A rule puts a clause in other words, but its quotation says which clause that is. */
function withGlosses({ files, drafting }: DraftSources): ComparedText[] {
  const cited = (drafting?.topics ?? []).flatMap(({ topic, positions }) =>
    positions.flatMap(({ position, sources }) =>
      sources.map(({ citation }) => ({ citation, text: `${topic} ${position}` })),
    ),
  );
  return files.map(({ id, text }) => ({
    text,
    glosses: cited.flatMap(({ citation: { file_id, passage }, text: words }) =>
      file_id === id && passage ? { ...passage, text: words } : [],
    ),
  }));
}
