import type { Problem } from "@/lib/core/problem";
import type { Answer } from "@/lib/features/library/confidentiality/answer";
import { Store } from "./store";

// How `callAction`, which any screen may call, reaches the one dialog that the layout holds.

export interface FindingsQuestion {
  problem: Problem;
  /** An earlier answer came too late, because the text had changed. */
  again: boolean;
  /** Null backs out. */
  reply: (answer: Answer | null) => void;
}

export const waitingQuestions = new Store<FindingsQuestion[]>([]);

export function askAboutFindings(problem: Problem, again: boolean): Promise<Answer | null> {
  return new Promise((resolve) => {
    const question: FindingsQuestion = {
      problem,
      again,
      reply(answer) {
        waitingQuestions.set(waitingQuestions.get().filter((other) => other !== question));
        resolve(answer);
      },
    };
    waitingQuestions.set([...waitingQuestions.get(), question]);
  });
}
