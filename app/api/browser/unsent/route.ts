import { saveUnsent } from "@/lib/features/chat/messages/unsent";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { readJsonBody } from "@/lib/server/operation/rest/read-body";
import { invoke } from "@/lib/server/operation/rest/route";

/** Browsers refuse to send a larger beacon. */
const MAX_BYTES = 64 * 1024;

/** A closing tab's message box, which a server action would not survive. */
export const POST = browserRoute(async (caller, request) => {
  await invoke(saveUnsent, { caller, input: await readJsonBody(request, MAX_BYTES) });
  return new Response(null, { status: 204 });
});
