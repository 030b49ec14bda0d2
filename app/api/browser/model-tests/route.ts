import { testModel } from "@/lib/features/chat/models/test-model";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { readJsonBody } from "@/lib/server/operation/rest/read-body";
import { invoke } from "@/lib/server/operation/rest/route";

const MAX_BYTES = 2 ** 16;

// A page runs its server actions in turn, so a model that hangs would hold up every save.
export const POST = browserRoute(async (caller, request) =>
  Response.json(await invoke(testModel, { caller, input: await readJsonBody(request, MAX_BYTES) })),
);
