import { browserRoute } from "@/lib/operation/browser-route";
import type { Operation } from "@/lib/operation/define";
import { readJsonBody } from "@/lib/operation/rest/read-body";
import { download, type Download } from "@/lib/operation/rest/responses";
import { invoke } from "@/lib/operation/rest/route";

const MAX_BYTES = 2 ** 20;

/** A download whose input the browser posts as JSON. */
export function downloadRoute(
  operation: Operation<never, Download>,
): ReturnType<typeof browserRoute> {
  return browserRoute(async (caller, request) =>
    download(await invoke(operation, { caller, input: await readJsonBody(request, MAX_BYTES) })),
  );
}
