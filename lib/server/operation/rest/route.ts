import type { z } from "zod";
import { requiredSetting } from "@/lib/server/settings";
import type { Caller, Operation } from "../define";
import type { Page } from "../paging";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface RestRequest {
  caller: Caller;
  url: URL;
  /** Its body is unread only for a route that takes uploads. */
  raw: Request;
  /** The query string, the JSON body and the path's parameters, merged in that order. */
  input: Record<string, unknown>;
}

export interface RestRoute {
  method: Method;
  /** Such as `/user-skills/{skill_id}`. A parameter is named after the input field that it fills. */
  path: string;
  /** What it is a door to. The API's description is made from that operation's schema. */
  operation: Operation<never, unknown>;
  /** Fields that the route takes besides the operation's, and those that it fills in itself. */
  moreInput?: z.ZodType;
  filled?: string[];
  takesUploads?: boolean;
  handle: (request: RestRequest) => Promise<Response>;
}

type Responder<Result> = (result: Result, request: RestRequest) => Response;

export function route<Result>(
  method: Method,
  path: string,
  operation: Operation<never, Result>,
  respond: Responder<Result> = (result) => Response.json(result),
): RestRoute {
  return {
    method,
    path,
    operation,
    handle: async (request) => respond(await invoke(operation, request), request),
  };
}

export function invoke<Result>(
  operation: Operation<never, Result>,
  { caller, input }: Pick<RestRequest, "caller" | "input">,
): Promise<Result> {
  // Safe, because an operation validates whatever it is given.
  return operation(caller, input as never);
}

export function created(result: unknown): Response {
  return Response.json(result, { status: 201 });
}

/** For work that goes on in the background. */
export function accepted(result: unknown): Response {
  return Response.json(result, { status: 202 });
}

export function noContent(): Response {
  return new Response(null, { status: 204 });
}

/** A page as a plain array, with the next page in a Link header. */
export function bareArray({ items, next_cursor }: Page<unknown>, { url }: RestRequest): Response {
  if (next_cursor === null) return Response.json(items);
  const next = new URL(url.pathname + url.search, requiredSetting("DESKBOOK_URL"));
  next.searchParams.set("cursor", next_cursor);
  return Response.json(items, { headers: { Link: `<${next}>; rel="next"` } });
}
