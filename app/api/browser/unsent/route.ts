import { saveUnsent } from "@/lib/features/chat/unsent";
import { browserRoute } from "@/lib/operation/browser-route";
import { readJsonBody } from "@/lib/operation/rest/read-body";
import { invoke, noContent } from "@/lib/operation/rest/route";

/** Browsers refuse to send a larger beacon. */
const MAX_BYTES = 64 * 1024;

/** A closing tab's message box, which a server action would not survive. */
export const POST = browserRoute(async (caller, request) => {
  await invoke(saveUnsent, { caller, input: await readJsonBody(request, MAX_BYTES) });
  return noContent();
});
