import type { Problem } from "@/lib/core/problem";
import type { Answer } from "@/lib/features/library/confidentiality/answer";

// How `callAction`, which any screen may call, reaches the one dialog that the layout holds.

export interface FindingsQuestion {
  problem: Problem;
  /** An earlier answer came too late, because the text had changed. */
  again: boolean;
  /** Null backs out. */
  reply: (answer: Answer | null) => void;
}

let waiting: FindingsQuestion[] = [];
const listeners = new Set<() => void>();

export function askAboutFindings(problem: Problem, again: boolean): Promise<Answer | null> {
  return new Promise((resolve) => {
    const question: FindingsQuestion = {
      problem,
      again,
      reply(answer) {
        setWaiting(waiting.filter((other) => other !== question));
        resolve(answer);
      },
    };
    setWaiting([...waiting, question]);
  });
}

export function currentQuestion(): FindingsQuestion | undefined {
  return waiting[0];
}

export function onQuestion(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setWaiting(questions: FindingsQuestion[]): void {
  waiting = questions;
  listeners.forEach((listener) => listener());
}
