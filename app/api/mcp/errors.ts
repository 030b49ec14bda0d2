import { INTERNAL_ERROR, INVALID_PARAMS, ProtocolError } from "@modelcontextprotocol/server";
import { Refusal } from "@/lib/core/errors";
import type { Caller } from "@/lib/server/operation";
import { problemFrom } from "@/lib/server/operation/problem";

/** The SDK sends whatever is thrown to the client, and a bug's message must not go there. */
export function asProtocolError({ requestId }: Caller): (error: unknown) => never {
  return (error) => {
    const { status, detail } = problemFrom(error, requestId);
    throw new ProtocolError(status >= 500 ? INTERNAL_ERROR : INVALID_PARAMS, detail);
  };
}

/** For the skills extension, which has its own error for what is not served. */
export function unlessMissing(caller: Caller): (error: unknown) => undefined {
  return (error) =>
    error instanceof Refusal && error.problem.status === 404
      ? undefined
      : asProtocolError(caller)(error);
}
