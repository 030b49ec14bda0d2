import { useEffect, useState } from "react";
import type { Finding, Sources } from "@/lib/core/confidentiality";

const PAUSE_MS = 200;

/** Null while they are on their way. */
export type LoadedSources = Sources | "failed" | null;

export interface Findings {
  /** Of the latest check, which while `state` is "checking" was of an earlier text. */
  found: Finding[];
  parts: string[];
  state: "checking" | "checked" | "failed";
}

/** Checks on another thread, since a long contract takes seconds. No model is involved. */
export function useFindings(parts: string[], sources: LoadedSources): Findings {
  const question = JSON.stringify(parts);
  const [answer, setAnswer] = useState<{ question: string; found: Finding[] | null }>();

  useEffect(() => {
    if (!sources || sources === "failed") return;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<Finding[]>) =>
        setAnswer({ question, found: data });
      worker.onerror = () => setAnswer({ question, found: null });
      worker.postMessage({ parts: JSON.parse(question) as string[], sources });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [question, sources]);

  const current = answer?.question === question;
  const failed = sources === "failed" || (current && !answer.found);
  return {
    found: answer?.found ?? [],
    parts: JSON.parse(answer?.question ?? "[]") as string[],
    state: failed ? "failed" : current ? "checked" : "checking",
  };
}
