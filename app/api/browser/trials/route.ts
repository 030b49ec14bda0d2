import { trySkill } from "@/lib/features/chat/trials/try-skill";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { readJsonBody } from "@/lib/server/operation/rest/read-body";
import { jsonLines } from "@/lib/server/operation/rest/responses";
import { invoke } from "@/lib/server/operation/rest/route";

const MAX_BYTES = 20 * 2 ** 20;

export const POST = browserRoute(async (caller, request) =>
  jsonLines(await invoke(trySkill, { caller, input: await readJsonBody(request, MAX_BYTES) }), {
    caller,
  }),
);
