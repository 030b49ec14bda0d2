import { distilSkill } from "@/lib/features/capture/distil-skill";
import { browserRoute } from "@/lib/operation/browser-route";
import { readJsonBody } from "@/lib/operation/rest/read-body";
import { jsonLines } from "@/lib/operation/rest/responses";
import { invoke } from "@/lib/operation/rest/route";

const MAX_BYTES = 64 * 1024;

export const POST = browserRoute(async (caller, request) =>
  jsonLines(await invoke(distilSkill, { caller, input: await readJsonBody(request, MAX_BYTES) }), {
    caller,
  }),
);
