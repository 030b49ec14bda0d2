import type { Problem } from "@/lib/core/problem";
import type { Action, ActionResult } from "@/lib/server/operation/action";
import { askAboutFindings } from "./findings-question";
import { randomId } from "./random-id";

export const UNREACHABLE: Problem = {
  status: 503,
  code: "unreachable",
  detail: "Deskbook could not be reached. Check your connection, then try again.",
};

const BACKED_OUT = "Nothing was saved or shared, because some details are still to be settled.";

/** For each action, the last request that may have been carried out without our hearing so. */
const unanswered = new WeakMap<object, { input: string; repeatKey: string }>();

/**
 * Calls a server action, turning a lost connection into a problem like any other. Confidentiality
 * findings are put to the user here, and the action is repeated with their answer.
 */
export async function callAction<Input, Result>(
  action: Action<Input, Result>,
  input: Input,
): Promise<ActionResult<Result>> {
  const earlier = unanswered.get(action);
  const repeatKey =
    earlier && earlier.input === JSON.stringify(input) ? earlier.repeatKey : randomId();
  let result = await attempt(action, input, repeatKey);
  for (let again = false; !result.ok && result.problem.findings; again = true) {
    const answer = await askAboutFindings(result.problem, again);
    if (!answer) return { ok: false, problem: { ...result.problem, detail: BACKED_OUT } };
    result = await attempt(action, { ...input, ...answer }, repeatKey);
  }
  if (!result.ok && result.problem.status >= 500) {
    unanswered.set(action, { input: JSON.stringify(input), repeatKey });
  } else if (result.ok) unanswered.delete(action);
  return result;
}

async function attempt<Input, Result>(
  action: Action<Input, Result>,
  input: Input,
  repeatKey: string,
): Promise<ActionResult<Result>> {
  try {
    return await action(input, repeatKey);
  } catch {
    return { ok: false, problem: UNREACHABLE };
  }
}

export function fieldError(problem: Problem | null, field: string): string | undefined {
  return problem?.errors?.find((error) => error.field === field)?.message;
}

/** A problem's detail names API fields for programmers. This is the same without them. */
export function plainWords(problem: Problem): string {
  const text = problem.errors?.map((error) => error.message).join(" ") ?? problem.detail;
  return withoutFieldName(text);
}

export function withoutFieldName(message: string): string {
  return message.replace(/^slash_alias /, "");
}
