import type { Caller, Operation } from "@/lib/server/operation";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { readJsonBody } from "@/lib/server/operation/rest/read-body";
import { download, type Download } from "@/lib/server/operation/rest/responses";
import { invoke } from "@/lib/server/operation/rest/route";

// The browser's routes for what a server action cannot do. Each takes its input as posted JSON.

type Route = ReturnType<typeof browserRoute>;

const MAX_DOWNLOAD_INPUT_BYTES = 2 ** 20;
/** Browsers refuse to send a larger beacon. */
const MAX_BEACON_BYTES = 64 * 1024;

export function postedRoute<Result>(
  operation: Operation<never, Result>,
  maxBytes: number,
  reply: (result: Result, asked: { caller: Caller }) => Response,
): Route {
  return browserRoute(async (caller, request) => {
    const input = await readJsonBody(request, maxBytes);
    return reply(await invoke(operation, { caller, input }), { caller });
  });
}

export function downloadRoute(operation: Operation<never, Download>): Route {
  return postedRoute(operation, MAX_DOWNLOAD_INPUT_BYTES, (file) => download(file));
}

/** The last save of a closing tab, which a server action would not survive. */
export function beaconRoute(operation: Operation<never, unknown>): Route {
  return postedRoute(operation, MAX_BEACON_BYTES, () => new Response(null, { status: 204 }));
}
