import { distilSkill } from "@/lib/features/workflows/capture/distil-skill";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { readJsonBody } from "@/lib/server/operation/rest/read-body";
import { jsonLines } from "@/lib/server/operation/rest/responses";
import { invoke } from "@/lib/server/operation/rest/route";

const MAX_BYTES = 64 * 1024;

export const POST = browserRoute(async (caller, request) =>
  jsonLines(await invoke(distilSkill, { caller, input: await readJsonBody(request, MAX_BYTES) }), {
    caller,
  }),
);
