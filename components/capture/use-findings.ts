import { useEffect, useState } from "react";
import { getMatterTextsAction } from "@/app/(desk)/chats/actions";
import { useLookup } from "@/components/ui/use-lookup";
import type { Finding } from "@/lib/confidentiality";
import type { getMatterTexts } from "@/lib/features/capture/get-matter-texts";
import type { InputOf } from "@/lib/operation/define";

const PAUSE_MS = 200;

/** The chats, or the playbook, to compare with. */
export type Matter = InputOf<typeof getMatterTexts>;

export interface Findings {
  /** Of the latest check, which while `state` is "checking" was of an earlier text. */
  found: Finding[];
  parts: string[];
  state: "checking" | "checked" | "failed";
}

/** Checks on another thread, since a long contract takes seconds. No model is involved. */
export function useFindings(parts: string[], matter: Matter): Findings {
  const lookup = useLookup(getMatterTextsAction, matter);
  const sources = lookup.data;
  const question = JSON.stringify(parts);
  const [answer, setAnswer] = useState<{ question: string; found: Finding[] | null }>();

  useEffect(() => {
    if (!sources) return;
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
  const failed = (lookup.current && !sources) || (current && !answer.found);
  return {
    found: answer?.found ?? [],
    parts: JSON.parse(answer?.question ?? "[]") as string[],
    state: failed ? "failed" : current ? "checked" : "checking",
  };
}
