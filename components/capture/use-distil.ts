import { useEffect, useRef, useState } from "react";
import { browserPost, jsonLinesOf } from "@/components/ui/browser-post";
import { callAction } from "@/components/ui/call-action";
import { openForCheckingAction } from "@/lib/features/workflows/capture/actions";
import type {
  Distilled,
  DistilEvent,
  distilSkill,
} from "@/lib/features/workflows/capture/distil-skill";
import type { Checkable, OpenFolder } from "@/lib/features/workflows/capture/open-for-checking";
import type { InputOf } from "@/lib/server/operation";

type Subject = Pick<InputOf<typeof distilSkill>, "chat_id" | "message_id" | "file_id">;

export interface Proposed extends Pick<Distilled, "remarks" | "notices"> {
  opened: Checkable;
  /** As the attorney has changed it since. */
  folder: OpenFolder;
}

export interface Distilling {
  hint: string;
  setHint: (hint: string) => void;
  /** What is being done, or null when nothing is. */
  step: string | null;
  error: string | null;
  /** The model found nothing worth saving. */
  declined: Distilled | null;
  proposed: Proposed | null;
  setProposed: (proposed: Proposed | null) => void;
  start: (subject: Subject, model: string) => void;
  cancel: () => void;
}

export function useDistil(earlier: Proposed | null = null): Distilling {
  const [hint, setHint] = useState("");
  const [step, setStep] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [declined, setDeclined] = useState<Distilled | null>(null);
  const [proposed, setProposed] = useState(earlier);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function follow(response: Response): Promise<Distilled> {
    for await (const events of jsonLinesOf<DistilEvent>(response)) {
      for (const event of events) {
        if (event.type === "complete") return event;
        setStep(event.step);
      }
    }
    throw new Error("The connection was lost.");
  }

  async function start(subject: Subject, model: string): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setStep("Starting");
    setError(null);
    setDeclined(null);
    try {
      const body = JSON.stringify({ ...subject, hint, model });
      const distilled = await follow(await browserPost("captures", { body, signal }));
      if (!distilled.draft_id) return setDeclined(distilled);
      const opened = await callAction(openForCheckingAction, { draft_id: distilled.draft_id });
      if (!opened.ok) throw new Error(opened.problem.detail);
      const { remarks, notices } = distilled;
      setProposed({ remarks, notices, opened: opened.data, folder: opened.data.folder });
    } catch (failure) {
      if (!signal.aborted) setError((failure as Error).message);
    } finally {
      setStep(null);
    }
  }

  return {
    hint,
    setHint,
    step,
    error,
    declined,
    proposed,
    setProposed,
    start: (subject, model) => void start(subject, model),
    cancel: () => running.current?.abort(),
  };
}
