import "server-only";
import type { Problem } from "@/lib/core/problem";
import type { Caller } from "./define";
import { id } from "./inputs";
import { problemFrom } from "./problem";
import { sessionCaller } from "./session";

/** Failures are data, because a production build masks whatever an action throws. */
export type ActionResult<Result> = { ok: true; data: Result } | { ok: false; problem: Problem };

export type Action<Input, Result> = (
  input: Input,
  repeatKey?: string,
) => Promise<ActionResult<Result>>;

/** The door for server actions. */
export function asAction<Input, Result>(
  operation: (caller: Caller, input: Input) => Promise<Result>,
): Action<Input, Result> {
  return async (input, repeatKey) => {
    let caller: Caller | undefined;
    try {
      caller = { ...(await sessionCaller()), repeatKey: id.safeParse(repeatKey).data };
      return { ok: true, data: await operation(caller, input) };
    } catch (error) {
      return { ok: false, problem: problemFrom(error, caller?.requestId) };
    }
  };
}
