import { browserRoute } from "@/lib/server/operation/browser-route";
import type { Operation } from "@/lib/server/operation/define";
import { readJsonBody } from "@/lib/server/operation/rest/read-body";
import { download, type Download } from "@/lib/server/operation/rest/responses";
import { invoke } from "@/lib/server/operation/rest/route";

const MAX_BYTES = 2 ** 20;

/** A download whose input the browser posts as JSON. */
export function downloadRoute(
  operation: Operation<never, Download>,
): ReturnType<typeof browserRoute> {
  return browserRoute(async (caller, request) =>
    download(await invoke(operation, { caller, input: await readJsonBody(request, MAX_BYTES) })),
  );
}
