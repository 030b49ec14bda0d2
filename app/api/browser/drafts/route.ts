import { saveDraft } from "@/lib/features/library/drafts/save-draft";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { readJsonBody } from "@/lib/server/operation/rest/read-body";
import { invoke } from "@/lib/server/operation/rest/route";

/** Browsers refuse to send a larger beacon. */
const MAX_BYTES = 64 * 1024;

/** The last autosave of a closing tab, which a server action would not survive. */
export const POST = browserRoute(async (caller, request) => {
  await invoke(saveDraft, { caller, input: await readJsonBody(request, MAX_BYTES) });
  return new Response(null, { status: 204 });
});
