import "server-only";
import { forbidden } from "@/lib/core/errors";
import type { Caller } from "./define";
import { problemFrom } from "./problem";
import { problemResponse } from "./rest/responses";
import { sessionCaller } from "./session";

/**
 * The door for what the browser cannot do through a server action: streams, uploads, downloads and
 * a closing tab's last request. It trusts the cookie, so a GET must change nothing.
 */
export function browserRoute<Params>(
  respond: (caller: Caller, request: Request, params: Params) => Promise<Response>,
): (request: Request, context: { params: Promise<Params> }) => Promise<Response> {
  return async (request, { params }) => {
    const target = `${request.method} ${new URL(request.url).pathname.slice(0, 200)}`;
    let caller: Caller | undefined;
    try {
      caller = { ...(await sessionCaller()), target };
      if (request.method !== "GET") refuseOtherSites(request);
      return await respond(caller, request, await params);
    } catch (error) {
      return problemResponse(problemFrom(error, caller?.requestId));
    }
  };
}

/** Next makes this check for server actions, but not for routes. */
function refuseOtherSites({ headers }: Request): void {
  const host = headers.get("X-Forwarded-Host") ?? headers.get("Host");
  if (URL.parse(headers.get("Origin") ?? "")?.host !== host) {
    throw forbidden("This request came from another site.");
  }
}
