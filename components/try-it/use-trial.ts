import { useEffect, useRef, useState } from "react";
import { browserPost, jsonLinesOf } from "@/components/ui/browser-post";
import type { TrialEvent } from "@/lib/features/chat/trials/trial-events";
import type { trySkill } from "@/lib/features/chat/trials/try-skill";
import type { InputOf } from "@/lib/server/operation";

export type TrialRequest = InputOf<typeof trySkill>;

type EventOf<Type> = Extract<TrialEvent, { type: Type }>;

export interface Trial {
  running: boolean;
  answer: string;
  reads: EventOf<"reference_read">[];
  prompt?: EventOf<"prompt">;
  ending?: EventOf<"complete">;
  error?: string;
}

export interface TrialRunner {
  trial: Trial | null;
  /** The request is made by a function, so that whatever it has to save first counts as the run. */
  start: (request: () => Promise<TrialRequest>) => void;
  stop: () => void;
}

export function useTrial(): TrialRunner {
  const [trial, setTrial] = useState<Trial | null>(null);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(request: () => Promise<TrialRequest>): Promise<void> {
    const { signal } = (running.current = new AbortController());
    let latest: Trial = { running: true, answer: "", reads: [] };
    setTrial(latest);
    try {
      const response = await browserPost("trials", {
        body: JSON.stringify(await request()),
        signal,
      });
      for await (const events of jsonLinesOf<TrialEvent>(response)) {
        setTrial((latest = events.reduce(withEvent, latest)));
      }
      if (!latest.ending) throw new Error("The connection was lost.");
      setTrial({ ...latest, running: false });
    } catch (failure) {
      const error = signal.aborted ? "You stopped this run." : (failure as Error).message;
      setTrial({ ...latest, running: false, error });
    }
  }

  return { trial, start: (request) => void start(request), stop: () => running.current?.abort() };
}

function withEvent(trial: Trial, event: TrialEvent): Trial {
  switch (event.type) {
    case "prompt":
      return { ...trial, prompt: event };
    case "delta":
      return { ...trial, answer: trial.answer + event.delta };
    case "reference_read":
      return { ...trial, reads: [...trial.reads, event] };
    case "complete":
      return {
        ...trial,
        answer: event.answer?.content ?? trial.answer,
        ending: event,
        error: event.error?.detail,
      };
  }
}
