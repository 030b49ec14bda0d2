import "server-only";
import type { z } from "zod";
import type { Method } from "../contract";
import type { Caller, Operation } from "../define";

export interface RestRequest {
  caller: Caller;
  url: URL;
  /** Its body is unread only for a route that takes uploads. */
  raw: Request;
  /** The query string, the JSON body and the path's parameters, merged in that order. */
  input: Record<string, unknown>;
}

/** How a result is sent. */
export interface Reply<Result = unknown> {
  status: number;
  /** By media type: the schema of the body, or of each item of a stream. Null for a file. */
  content: Record<string, z.ZodType | null>;
  send(result: Result, request: RestRequest): Response;
}

export interface RestRoute extends Omit<Reply, "send"> {
  method: Method;
  path: string;
  operation: Operation<never, unknown>;
  /** Fields that the route takes besides the operation's, and those that it fills in itself. */
  moreInput?: z.ZodType;
  filled?: string[];
  takesUploads?: boolean;
  /** It answers 202, with the same body, when some of the work goes on in the background. */
  mayGoOn?: boolean;
  handle: (request: RestRequest) => Promise<Response>;
}

export function invoke<Result>(
  operation: Operation<never, Result>,
  { caller, input }: Pick<RestRequest, "caller" | "input">,
): Promise<Result> {
  // Safe, because an operation validates whatever it is given.
  return operation(caller, input as never);
}
