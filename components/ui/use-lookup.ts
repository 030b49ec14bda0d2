import { useEffect, useState } from "react";
import type { Problem } from "@/lib/core/problem";
import type { Action, ActionResult } from "@/lib/server/operation/action";
import { callAction } from "./call-action";

const PAUSE_MS = 120;

export interface Lookup<Result> {
  /** The latest answer, which may be to an earlier input. */
  data: Result | null;
  problem: Problem | null;
  current: boolean;
}

/** Asks the server whenever the input settles, or `occasion` changes. A null input asks nothing. */
export function useLookup<Input, Result>(
  action: Action<Input, Result>,
  input: Input | null,
  occasion?: unknown,
): Lookup<Result> {
  const question = JSON.stringify(input);
  const [answer, setAnswer] = useState<{ question: string; result: ActionResult<Result> }>();

  useEffect(() => {
    const asked = JSON.parse(question) as Input | null;
    if (asked === null) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const result = await callAction(action, asked);
      if (wanted) setAnswer({ question, result });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [action, question, occasion]);

  const { result } = answer ?? {};
  return {
    data: result?.ok ? result.data : null,
    problem: result?.ok === false ? result.problem : null,
    current: answer?.question === question,
  };
}
